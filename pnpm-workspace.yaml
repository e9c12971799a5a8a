packages:
  - apps/*
  - packages/*
  - e2e
  - bench

catalog:
  '@playwright/test': ^1.66.1
  '@types/node': ^20.19.43
  fast-check: ^4.3.0
  vite: ^8.4.5
  vitest: 4.1.12
  zod: ^4.6.7

ignoredBuiltDependencies:
  - '@prisma/engines'
  - core-js
  - cpu-features
  - esbuild
  - prisma
  - protobufjs
  - ssh2
