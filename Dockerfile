FROM maven:3-eclipse-temurin-25 AS build
WORKDIR /source
COPY . .
RUN ./headnote --version && mv .build/build-*/lib /libraries

FROM eclipse-temurin:25-jre
RUN useradd --system --uid 10001 headnote && install -d -o headnote /data /shared
COPY --from=build /libraries /opt/headnote/lib
COPY scripts/run scripts/java-options /opt/headnote/scripts/
RUN chmod -R a+rX /opt/headnote/scripts
USER 10001
ENV HEADNOTE_DATA=/data HEADNOTE_SHARED=/shared LC_ALL=C.UTF-8
ENTRYPOINT ["/opt/headnote/scripts/run", "/opt/headnote", "headnote"]
CMD ["serve"]
