// What the benchmarks find in the page.
declare const linkfive: import('../../www/api.d.ts').App;
declare const probe: import('./probe.mjs').Probe;
