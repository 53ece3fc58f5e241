FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked --bin gridhall

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --system --uid 10001 gridhall \
    && install -d -o gridhall /data
COPY --from=build /source/target/release/gridhall /usr/local/bin/gridhall
USER gridhall
ENV GRIDHALL_DATA=/data GRIDHALL_HTTP=0.0.0.0:7420 GRIDHALL_TCP=0.0.0.0:7421
VOLUME /data
EXPOSE 7420 7421
HEALTHCHECK --interval=5s --timeout=3s --start-period=10s \
    CMD ["curl", "--fail", "--silent", "http://127.0.0.1:7420/healthz"]
ENTRYPOINT ["gridhall"]
CMD ["serve"]
