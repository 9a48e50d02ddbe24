# Build it from an unpacked Linux download, which has the static program:
#   docker build --file container/Dockerfile --tag battleship .

FROM scratch
COPY battleship /bin/
# This also makes the folder, whose owner a new volume takes.
COPY --chown=65532:65532 LICENSE* /data/
USER 65532:65532
WORKDIR /data
VOLUME /data
ENV PATH=/bin BATTLESHIP_DATA=/data BATTLESHIP_LAN=true
EXPOSE 7410
HEALTHCHECK --interval=30s --timeout=10s CMD ["battleship", "serve", "--health-check"]
ENTRYPOINT ["battleship"]
CMD ["serve"]
