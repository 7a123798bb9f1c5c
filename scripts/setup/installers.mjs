import { attempt, say, which } from '../process.mjs';

/**
 * Installs Debian packages, where that needs no password.
 * @param {string[]} packages
 */
export function tryAptInstall(packages) {
  if (process.getuid?.() !== 0 || !which('apt-get')) return false;
  say(`Installing ${packages.join(', ')} with apt-get`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  attempt('apt-get', ['update', '-qq'], { env });
  return attempt('apt-get', ['install', '-qq', '--no-install-recommends', ...packages], { env });
}

/**
 * Installs conda-forge packages into a folder of their own, if a conda client is at hand.
 * @param {string} prefix
 * @param {string[]} packages
 */
export function tryCondaInstall(prefix, packages) {
  const conda = ['micromamba', 'mamba', 'conda'].map(which).find(Boolean);
  if (!conda) return false;
  say(`Installing ${packages.join(', ')} from conda-forge into ${prefix}`);
  return attempt(conda, ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', ...packages]);
}
