package tetris.frontend.seat;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import tetris.core.bot.Contender;
import tetris.core.bot.Pilot;
import tetris.core.text.SafeText;
import tetris.frontend.Participant;
import tetris.frontend.Plan;
import tetris.frontend.settings.Settings;
import tetris.frontend.tbp.BotProgram;
import tetris.frontend.tbp.TbpPlayer;
import tetris.frontend.text.Texts;

/** Seats one round's {@linkplain Participant.Guest guests}, and owns the programs that play for them. */
public final class GuestSeats {
    private final Settings settings;
    private final Executor thinker;
    private final List<TbpPlayer> programs = new ArrayList<>();

    /** The guests' names, by their seats, until they forfeit. */
    private final Map<BotSeat, String> playing = new LinkedHashMap<>();

    private final List<String> missing = new ArrayList<>();

    public GuestSeats(Settings settings, Executor thinker) {
        this.settings = settings;
        this.thinker = thinker;
    }

    /** Returns a guest's seat. If the settings lack its name, the usual opponent stands in, so a saved game can go on. */
    public BotSeat seat(Participant.Guest guest) {
        BotSeat seat = new BotSeat(contender(guest), thinker);
        playing.put(seat, guest.name());
        return seat;
    }

    /** Returns a line for each forfeit and each missing bot that has not yet been told of. */
    public List<String> takeNotices(Texts texts) {
        if (playing.isEmpty() && missing.isEmpty()) {
            return List.of();
        }
        List<String> notices = new ArrayList<>();
        missing.forEach(name -> notices.add(texts.get("notice.no-such-bot", name)));
        missing.clear();
        playing.forEach((seat, name) ->
                seat.forfeit().ifPresent(why -> notices.add(texts.get("notice.forfeit", name, SafeText.oneLine(why)))));
        playing.keySet().removeIf(seat -> seat.forfeit().isPresent());
        return notices;
    }

    /** Ends the programs, without making the screen wait for them. */
    public void close() {
        programs.forEach(program -> thinker.execute(program::close));
    }

    private Contender contender(Participant.Guest guest) {
        if (guest instanceof Participant.Custom custom) {
            return custom.contender();
        } else if (guest instanceof Participant.External external) {
            Optional<String> command = external.command()
                    .or(() -> Optional.ofNullable(settings.bots().get(external.name())));
            if (command.isEmpty()) {
                missing.add(external.name());
                return Plan.USUAL_OPPONENT;
            }
            TbpPlayer player = new TbpPlayer(BotProgram.parse(command.get()), TbpPlayer.liveThinkTime(external.pace()));
            programs.add(player);
            return Contender.of(player, new Pilot(external.pace()));
        }
        throw new IllegalStateException("unhandled guest: " + guest);
    }
}
