FROM python:3.11-slim AS build
WORKDIR /src
COPY requirements.txt .
RUN python -m venv /opt/pw-site && /opt/pw-site/bin/pip install --no-cache-dir -r requirements.txt
COPY . .
RUN /opt/pw-site/bin/pip install --no-cache-dir --no-deps .

FROM python:3.11-slim
COPY --from=build /opt/pw-site /opt/pw-site
RUN groupadd --gid 10001 pw-site && useradd --uid 10001 --gid 10001 pw-site && install -d -o pw-site -m 700 /data
# Mount a volume at /data. Some platforms refuse an image that declares one.
# Every `pw-site` command starts as root, gives /data to the user pw-site and becomes it: see pw_site/container.py.
ENV PATH=/opt/pw-site/bin:$PATH PW_DATA_DIR=/data PW_CONTAINER=1 PYTHONUNBUFFERED=1
WORKDIR /data
EXPOSE 8000
# -I keeps root from importing anything out of /data.
HEALTHCHECK --interval=30s --timeout=15s --start-period=60s \
    CMD ["python", "-I", "-c", "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.environ.get('PORT') or 8000)); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["pw-site", "serve", "--host", "0.0.0.0"]
