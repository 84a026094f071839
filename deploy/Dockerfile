# Build it from the project's folder: docker build -f deploy/Dockerfile -t puzzlebox .
ARG BASE=debian:trixie-slim

FROM $BASE AS build
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates npm python3-venv
COPY . /source
RUN python3 -m venv /opt/puzzlebox \
    && /opt/puzzlebox/bin/pip install --no-cache-dir --constraint /source/constraints.txt '/source[postgres,redis]'

FROM $BASE
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates python3 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --home-dir /data --no-create-home puzzlebox \
    && install -d -o puzzlebox -g puzzlebox -m 700 /data
COPY --from=build /opt/puzzlebox /opt/puzzlebox
ENV PATH=/opt/puzzlebox/bin:$PATH PUZZLEBOX_HOST=0.0.0.0 PUZZLEBOX_DATABASE=/data/puzzlebox.db
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=20s CMD ["python", "-c", "import http.client, os; asked = http.client.HTTPConnection('127.0.0.1', os.getenv('PUZZLEBOX_PORT', '8000').split(':')[-1], timeout=10); asked.request('GET', '/healthz'); raise SystemExit(asked.getresponse().status != 200)"]
ENTRYPOINT ["puzzlebox"]
CMD ["serve"]
