# Built from the repository's root: docker build --file docker/Dockerfile --tag simpan .
# Not the slim one: the JDK's package needs the folders for manual pages.
ARG BASE=debian:12

FROM ${BASE} AS build
COPY . /source
RUN /source/simpan release /tmp/simpan.tar.gz && tar --extract --file /tmp/simpan.tar.gz -C /opt

FROM ${BASE}
COPY --from=build /opt/simpan /opt/simpan
RUN bash -c 'root=/opt/simpan; source $root/setup/install.sh; install_missing java run' \
  && apt-get install --yes --no-install-recommends postgresql-client tini \
  && rm -rf /var/lib/apt/lists/* \
  && useradd --create-home --uid 1000 simpan
USER simpan
ENV SIMPAN_HOST=0.0.0.0 LANG=C.UTF-8
EXPOSE 8080
# tini reaps what a killed box leaves to process 1.
ENTRYPOINT ["tini", "--", "/opt/simpan/simpan"]
CMD ["serve"]
