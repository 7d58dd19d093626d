package tetris.frontend.net;

import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import tetris.core.text.Messages;
import tetris.core.text.SafeText;

/** Addresses as people type and read them. Nothing here looks a name up. */
public final class Addresses {
    public static final int DEFAULT_PORT = 4747;

    /** Stands for every address of this machine. */
    public static final String ALL = "";

    public static final int MAX_PORT = 65_535;

    private Addresses() {}

    /**
     * Reads {@code HOST:PORT}, {@code [IPV6]:PORT}, or either without its port.
     *
     * @throws IllegalArgumentException for anything else
     */
    public static InetSocketAddress parse(String typed) {
        String text = SafeText.oneLine(typed);
        try {
            URI uri = new URI("//" + text).parseServerAuthority();
            if (text.equals(uri.getRawAuthority()) && uri.getUserInfo() == null && uri.getPort() != 0) {
                return InetSocketAddress.createUnresolved(
                        uri.getHost(), uri.getPort() < 0 ? DEFAULT_PORT : port(uri.getPort()));
            }
        } catch (URISyntaxException malformed) {
            // The line below says what was expected.
        }
        throw new IllegalArgumentException(
                Messages.refusal("address", typed, "HOST:PORT, such as 192.168.1.20:" + DEFAULT_PORT));
    }

    /** Returns a port that is in range. At port 0, the system chooses a free one. */
    public static int port(int port) {
        if (port < 0 || port > MAX_PORT) {
            throw new IllegalArgumentException(Messages.refusal("port", port, "0 to " + MAX_PORT));
        }
        return port;
    }

    /** Returns an address as {@link #parse} reads it. */
    public static String text(InetSocketAddress address) {
        String host = address.getHostString();
        return (host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host) + ":" + address.getPort();
    }

    /** Returns the addresses at which others can reach a listening socket, the likeliest first. */
    static List<InetSocketAddress> reaching(InetSocketAddress bound) throws SocketException {
        List<InetAddress> hosts = new ArrayList<>();
        if (!bound.getAddress().isAnyLocalAddress()) {
            hosts.add(bound.getAddress());
        } else {
            for (NetworkInterface card : Collections.list(NetworkInterface.getNetworkInterfaces())) {
                hosts.addAll(card.isUp() ? card.inetAddresses().toList() : List.of());
            }
            hosts.removeIf(host -> host.isLinkLocalAddress() || host.isLoopbackAddress());
            hosts.sort(Comparator.comparing((InetAddress host) -> host instanceof Inet6Address)
                    .thenComparingInt(Addresses::homeNetworksFirst));
        }
        return (hosts.isEmpty() ? List.of(InetAddress.getLoopbackAddress()) : hosts)
                .stream()
                        // What follows % names a network card of this machine, and means nothing on another.
                        .map(host -> InetSocketAddress.createUnresolved(
                                host.getHostAddress().replaceFirst("%.*", ""), bound.getPort()))
                        .toList();
    }

    /** Home routers give out 192.168.x.x, while containers and virtual machines mostly take 172.x.x.x. */
    private static int homeNetworksFirst(InetAddress host) {
        String text = host.getHostAddress();
        return text.startsWith("192.168.") ? 0 : text.startsWith("172.") ? 2 : 1;
    }
}
