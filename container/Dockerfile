# Build it from an unpacked Linux download, which has the static program:
#   docker build --file container/Dockerfile --tag battleship .

FROM scratch AS empty
WORKDIR /data

FROM scratch
COPY battleship /bin/
COPY LICENSE* /
# A new volume takes this folder's owner.
COPY --from=empty --chown=65532:65532 /data /data
USER 65532:65532
WORKDIR /data
VOLUME /data
ENV PATH=/bin BATTLESHIP_DATA=/data BATTLESHIP_LAN=true
EXPOSE 7410
HEALTHCHECK --interval=30s --timeout=10s CMD ["battleship", "serve", "--health-check"]
ENTRYPOINT ["battleship"]
CMD ["serve"]
