package tetris.frontend.tbp;

import com.google.gson.JsonArray;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import tetris.core.GameState;
import tetris.core.Setup;
import tetris.core.Snapshot;
import tetris.core.Tetris;
import tetris.core.board.Board;
import tetris.core.bot.Player;
import tetris.core.bot.Situation;
import tetris.core.rules.Rules;

/** Plays the bot's part of the protocol for one of our players. It thinks only when it is asked for a move. */
public final class TbpServer {
    private static final int MAX_PREVIEWS = 6;

    /** The rules that the protocol assumes. */
    private final Rules rules = Rules.named("guideline");

    private final Map<Integer, Rules> rulesByPreviews = new HashMap<>();
    private final Player player;
    private final Writer out;
    private Optional<Snapshot> position = Optional.empty();

    public TbpServer(Player player, Writer out) {
        this.player = player;
        this.out = out;
    }

    /**
     * Answers a host until it quits or its stream ends.
     *
     * @throws IllegalArgumentException if a message cannot be read, or plays an impossible move
     */
    public void serve(Reader in, String name, String version) throws IOException {
        send(Message.ofType("info")
                .with("name", name)
                .with("version", version)
                .with("author", "The contributors")
                .with("features", new JsonArray()));
        Optional<Message> next = Message.read(in);
        for (; next.isPresent() && !next.get().type().equals("quit"); next = Message.read(in)) {
            handle(next.get());
        }
    }

    private void handle(Message message) throws IOException {
        switch (message.type()) {
            case "rules" -> {
                // The JVM's first search is by far its slowest, and hosts do not time this answer.
                moves(Snapshot.of(Board.empty(TbpPosition.WIDTH), Message.PIECES, ""));
                send(Message.ofType("ready"));
            }
            case "start" -> position = Optional.of(TbpPosition.read(message));
            case "stop" -> position = Optional.empty();
            case "new_piece" ->
                position = position.map(
                        now -> TbpPosition.afterNewPiece(now, Message.letter("piece", message.get("piece"))));
            case "play" ->
                position = position.map(now -> TbpPosition.afterPlay(
                        rules, now, TbpMove.read(message.get("move")).placement(rules)));
            case "suggest" -> {
                if (position.isPresent()) {
                    send(Message.ofType("suggestion").with("moves", moves(position.get())));
                }
            }
            default -> {} // The protocol has unknown messages ignored.
        }
    }

    /** Returns the player's choice, or no move if it has no piece or has topped out. */
    private JsonArray moves(Snapshot now) {
        JsonArray moves = new JsonArray();
        if (!now.queue().isEmpty()) {
            // With more previews than the host has shown, the player would plan with pieces that may never come.
            Rules shown = rulesByPreviews.computeIfAbsent(
                    Math.min(MAX_PREVIEWS, now.queue().length() - 1),
                    previews -> rules.with("deal.previews", previews.toString()));
            GameState game = Tetris.start(Setup.of(shown, 0).withStart(now));
            if (game.active().isPresent()) {
                moves.add(TbpMove.of(player.choose(Situation.of(game)))
                        .orElseThrow()
                        .json());
            }
        }
        return moves;
    }

    private void send(Message message) throws IOException {
        out.write(message.line());
        out.flush();
    }
}
