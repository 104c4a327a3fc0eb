# docs/sharing.md has a recipe that uses this.
FROM python:3.11-slim

WORKDIR /source
COPY requirements/run.txt requirements/
RUN pip install --no-cache-dir -r requirements/run.txt
COPY pyproject.toml README.md LICENSE ./
COPY src src
RUN pip install --no-cache-dir --no-deps .

RUN useradd --uid 1000 --create-home --home-dir /data tenfold
USER tenfold
WORKDIR /data
ENV XDG_DATA_HOME=/data PYTHONUNBUFFERED=1
VOLUME /data

EXPOSE 8010
HEALTHCHECK CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8010/healthz')"]
ENTRYPOINT ["tenfold"]
CMD ["serve", "--host", "0.0.0.0"]
