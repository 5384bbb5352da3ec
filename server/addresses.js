// Says where a request comes from.
import ipaddr from "ipaddr.js";
import proxyAddr from "proxy-addr";

/** @import { IncomingMessage } from "node:http" */
/** @typedef {(address: string, hop: number) => boolean} Trust Whether an address is one of the host's own proxies. */

/** A household is given a /56 or a /64, and its machines may take any address in it. */
const IPV6_PREFIX = 56;
const PROXY_HEADER = /^(forwarded|via|x-forwarded-.+|x-real-ip|(.+-)?(client|connecting)-ip)$/;
const isLoopback = proxyAddr.compile("loopback");

/**
 * What limits count a request under. `X-Forwarded-For` is read from its end, and only as far as trusted proxies wrote it.
 * @param {IncomingMessage} request
 * @param {Trust} trust
 */
export function clientOf(request, trust) {
  // A proxy may add the client's port, or write "unknown".
  const address = (proxyAddr(request, trust) ?? "").replace(/^\[(.+)\](:\d+)?$|^([\d.]+):\d+$/, "$1$3");
  return networkOf(ipaddr.isValid(address) ? address : request.socket.remoteAddress);
}

/**
 * An IPv4 address as it is, and an IPv6 address by its prefix.
 * @param {string | undefined} address Nothing if the socket has closed.
 */
export function networkOf(address = "0.0.0.0") {
  const parsed = ipaddr.process(address);
  if (parsed.kind() === "ipv4") return parsed.toString();
  const prefix = parsed.toByteArray().fill(0, IPV6_PREFIX / 8);
  return `${ipaddr.fromByteArray(prefix)}/${IPV6_PREFIX}`;
}

/**
 * A proxy need not add a forwarding header. But then nginx speaks HTTP/1.0 or sends `Connection: close` or `upgrade`,
 * which Prometheus, curl and browsers do not.
 * @param {IncomingMessage} request
 */
export function hasProxySigns({ headers, httpVersion }) {
  return (
    Object.keys(headers).some((name) => PROXY_HEADER.test(name)) ||
    httpVersion === "1.0" ||
    /close|upgrade/i.test(headers.connection ?? "")
  );
}

/**
 * Whether a request came from this machine, with no proxy between. Most proxies pass on the public host's name.
 * @param {IncomingMessage} request
 */
export function isDirectLoopback(request) {
  const { remoteAddress = "", localPort } = request.socket;
  const origin = `http://${request.headers.host}`;
  if (!URL.canParse(origin)) return false;
  const { hostname, port } = new URL(origin);
  const namesLoopback = hostname === "localhost" || isLoopback(hostname.replace(/^\[|\]$/g, ""), 0);
  return isLoopback(remoteAddress, 0) && namesLoopback && Number(port || 80) === localPort && !hasProxySigns(request);
}
