# The image for the example pipelines. From the top of the checkout:
#   docker build --file examples/Dockerfile --tag registry.example.com/tools/ctc-mcp:1 .

FROM golang:1.26 AS build
WORKDIR /src
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -o /ctc-mcp ./cmd/ctc-mcp

# It has no ENTRYPOINT, since GitLab's runner starts a shell in it.
FROM debian:stable-slim
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates curl git jq && rm -rf /var/lib/apt/lists/*
COPY --from=build /ctc-mcp /usr/local/bin/ctc-mcp
