name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/linkfive
            ~/.cargo/registry
          key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock') }}
          restore-keys: tools-${{ runner.os }}-
      - name: Install Chinese fonts for the screenshots
        run: sudo apt-get update && sudo apt-get install -y fonts-noto-cjk
      - run: npm test
      - name: Keep the H5 upload and the WeChat project
        uses: actions/upload-artifact@v4
        with:
          name: packages
          path: |
            dist/linkfive-h5.zip
            dist/wechat
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/web

  publish:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
