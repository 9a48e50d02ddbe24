#!/usr/bin/env bash
# Plays a game through nginx with TLS, by the configuration and the command in docs/server.md.
# It needs Linux, nginx, openssl, curl and iproute2, and changes nothing outside its own namespaces.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/trial.sh

# nginx closes a connection that is idle for 60 s.
THINKING_SECONDS=70

echo "127.0.0.1 example.org" >"$work/hosts"
mount --bind "$work/hosts" /etc/hosts
openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=example.org -days 1 \
  -addext subjectAltName=DNS:example.org -addext basicConstraints=CA:false \
  -keyout "$work/privkey.pem" -out "$work/fullchain.pem" 2>/dev/null
for folder in /etc/ssl /var/lib /var/log /run; do
  mount -t tmpfs none $folder
done
mkdir /etc/ssl/example.org /var/lib/nginx /var/log/nginx
cp "$work"/*.pem /etc/ssl/example.org

sed -n '/^```nginx$/,/^```$/{//!p}' docs/server.md >"$work/battleship.conf"
echo "master_process off; user root; events {} http { include $work/battleship.conf; }" >"$work/nginx.conf"
nginx -c "$work/nginx.conf"
"$TRIAL_PROGRAM" $(sed -n 's|^ExecStart=/usr/local/bin/battleship ||p' docs/server.md) >"$work/server.log" 2>&1 &
sees server "make a game"

host=("$TRIAL_PROGRAM" host "$work/game.txt" --server https://example.org/games/)
unset SSL_CERT_FILE SSL_CERT_DIR
player Eve "${host[@]}"
sees Eve "certificate"
echo "ok: a certificate that is not trusted is refused"

export SSL_CERT_FILE=$work/fullchain.pem
player Ada "${host[@]}"
sees Ada "https://example.org/games/g/"
link=$(head -n 1 "$work/Ada.log")
curl --silent --fail --noproxy '*' --cacert "$SSL_CERT_FILE" "$link" | grep -q Battleship
echo "ok: $link has a page"

player Bo "$TRIAL_PROGRAM" join "$link"
begin_game
sleep $THINKING_SECONDS
types Ada 0,0 0,1
types Bo 0,0 0,1
both_see_the_end
if grep Reconnecting "$work/Ada.log" "$work/Bo.log"; then
  exit 1
fi
echo "ok: a game with $THINKING_SECONDS s of thinking was played on one connection each"
