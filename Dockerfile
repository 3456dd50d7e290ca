FROM python:3.12-slim

# Hugging Face Spaces run as user 1000.
RUN useradd --create-home --uid 1000 warden
COPY pyproject.toml README.md LICENSE /source/
COPY warden /source/warden
COPY conf /source/conf
COPY plugins /source/plugins
RUN pip install --no-cache-dir "/source[web]" && rm -r /source

USER warden
WORKDIR /home/warden
# Train the judges, convert the model, and publish the default run. The converted model replaces its download.
RUN warden warm && warden hydra.run.dir=published/default && rm -rf .cache/huggingface

ENV PORT=7860
EXPOSE 7860
HEALTHCHECK --start-period=60s CMD ["python", "-c", "import os, urllib.request; urllib.request.urlopen(f'http://127.0.0.1:{os.environ[\"PORT\"]}/api/health', timeout=5)"]
CMD ["warden", "serve", "--public", "--host", "0.0.0.0", "--runs", "published"]
