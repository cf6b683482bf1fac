FROM python:3.11-slim

COPY . /source
RUN pip install --no-cache-dir --constraint /source/requirements.txt /source \
    && useradd --system pipwright \
    && install -d -o pipwright -m 700 /data

USER pipwright
WORKDIR /data
VOLUME /data
ENTRYPOINT ["pipwright"]
