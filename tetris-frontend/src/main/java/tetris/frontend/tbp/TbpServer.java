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

/**
 * Plays the bot's part of the protocol for one of our players. It searches as soon as it knows the position, so a host
 * that plays in real time finds the move ready.
 */
public final class TbpServer {
    /** The most that any rules show. */
    private static final int MAX_PREVIEWS = 12;

    /** The rules that the protocol assumes. */
    private final Rules rules = Rules.named("guideline");

    /** What the host shows of its pieces. */
    private record Deal(int previews, boolean sevenBag) {}

    private final Map<Deal, Rules> rulesByDeal = new HashMap<>();
    private final Player player;
    private final Writer out;
    private Optional<Snapshot> position = Optional.empty();

    /** The moves for that position, once they are known. */
    private Optional<JsonArray> answer = Optional.empty();

    /** The length of the queue at {@code start}. While it is shorter, a {@code new_piece} is likely to be on its way. */
    private int fullQueue;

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
            if (position.isPresent() && position.get().queue().length() >= fullQueue && !in.ready()) {
                answer(position.get());
            }
        }
    }

    private void handle(Message message) throws IOException {
        switch (message.type()) {
            case "rules" -> {
                // The JVM's first search is by far its slowest, and hosts do not time this answer.
                moves(Snapshot.of(Board.empty(TbpPosition.WIDTH), Message.PIECES, ""));
                send(Message.ofType("ready"));
            }
            case "start" -> {
                Snapshot start = TbpPosition.read(message);
                fullQueue = start.queue().length();
                moveTo(Optional.of(start));
            }
            case "stop" -> moveTo(Optional.empty());
            case "new_piece" ->
                moveTo(position.map(
                        now -> TbpPosition.afterNewPiece(now, Message.letter("piece", message.get("piece")))));
            case "play" ->
                moveTo(position.map(now -> TbpPosition.afterPlay(
                        rules, now, TbpMove.read(message.get("move")).placement(rules))));
            case "suggest" -> {
                if (position.isPresent()) {
                    send(Message.ofType("suggestion").with("moves", answer(position.get())));
                }
            }
            default -> {} // The protocol has unknown messages ignored.
        }
    }

    private void moveTo(Optional<Snapshot> next) {
        position = next;
        answer = Optional.empty();
    }

    private JsonArray answer(Snapshot now) {
        if (answer.isEmpty()) {
            answer = Optional.of(moves(now));
        }
        return answer.get();
    }

    /** Returns the player's choice, or no move if it has no piece or has topped out. */
    private JsonArray moves(Snapshot now) {
        JsonArray moves = new JsonArray();
        if (!now.queue().isEmpty()) {
            GameState game = Tetris.start(Setup.of(rulesShowing(now), 0).withStart(now));
            if (game.active().isPresent()) {
                moves.add(TbpMove.of(player.choose(Situation.of(game)))
                        .orElseThrow()
                        .json());
            }
        }
        return moves;
    }

    /** With more previews than the host has shown, or a bag that it lacks, the player would count on the wrong pieces. */
    private Rules rulesShowing(Snapshot now) {
        return rulesByDeal.computeIfAbsent(
                new Deal(
                        Math.min(MAX_PREVIEWS, now.queue().length() - 1),
                        !now.bag().isEmpty()),
                deal -> rules.with("deal.previews", Integer.toString(deal.previews))
                        .with("deal", deal.sevenBag ? "bag" : "uniform"));
    }

    private void send(Message message) throws IOException {
        out.write(message.line());
        out.flush();
    }
}
