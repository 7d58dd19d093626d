package tetris.frontend.net;

import java.util.Optional;

/** Either end's work until two players are connected. */
public interface Handshake extends AutoCloseable {
    /** Does what there is to do, and returns the other player once they are connected. Do not call it after that. */
    Optional<Peer> poll(long now);

    /** Returns why nobody will be connected, if that is so. */
    Optional<Failure> failure();

    /** Stops listening or calling. A peer that was returned stays connected. */
    @Override
    void close();
}
