FROM node:24-slim AS build
WORKDIR /playloft
COPY . .
RUN npm run build
# The API with its production dependencies alone, laid out as in the repository.
RUN node_modules/.bin/pnpm --filter @playloft/api deploy --prod --legacy /release/apps/api \
  && mkdir /release/apps/web \
  && cp -r apps/web/dist /release/apps/web/dist \
  && cp -r prisma LICENSE /release

FROM node:24-slim
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
COPY --from=build /release /playloft
RUN ln -s /playloft/apps/api/dist/cli.js /usr/local/bin/playloft \
  && install -d -o node -g node /data
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["playloft", "serve"]
