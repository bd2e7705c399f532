FROM node:24-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts --no-audit --no-fund
# COPY keeps the modes of the clone, whose files may be for their owner alone.
RUN chmod -R a+rX package.json dist

FROM node:24-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN mkdir data && chown node:node data
USER node
ENV NODE_ENV=production CHAMBERS_DATA=/app/data
EXPOSE 2567
HEALTHCHECK --interval=5s --timeout=5s --start-period=20s \
  CMD node -e "fetch('http://127.0.0.1:' + ((process.env.CHAMBERS_PORT + ' ' + process.env.PORT).match(/[0-9]+/) ?? 2567) + '/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"
ENTRYPOINT ["node", "dist/server/main.js"]
