FROM node:24-slim AS build
WORKDIR /playloft
COPY . .
RUN npm run build
# What `npm pack` would hold, with the production dependencies of the lockfile and nothing else.
RUN node_modules/.bin/pnpm --filter playloft deploy --prod --legacy --ignore-scripts /release

FROM node:24-slim
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
COPY --from=build /release /playloft
RUN ln -s /playloft/apps/api/dist/cli.js /usr/local/bin/playloft \
  && install -d -o node -g node /data
USER node
WORKDIR /data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["playloft", "serve"]
