FROM python:3.11-slim AS build
WORKDIR /src
COPY requirements.txt .
RUN python -m venv /opt/pw-site && /opt/pw-site/bin/pip install --no-cache-dir -r requirements.txt
COPY . .
RUN /opt/pw-site/bin/pip install --no-cache-dir --no-deps .

FROM python:3.11-slim
COPY --from=build /opt/pw-site /opt/pw-site
RUN useradd --uid 10001 pw-site && install -d -o pw-site -m 700 /data
ENV PATH=/opt/pw-site/bin:$PATH PW_DATA_DIR=/data PYTHONUNBUFFERED=1
USER pw-site
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=15s --start-period=60s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["pw-site", "serve", "--host", "0.0.0.0"]
