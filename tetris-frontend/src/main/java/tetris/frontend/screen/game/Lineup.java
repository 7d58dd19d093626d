package tetris.frontend.screen.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import tetris.core.Match.Side;
import tetris.core.bot.Contender;
import tetris.core.bot.Pilot;
import tetris.frontend.Mode;
import tetris.frontend.Participant;
import tetris.frontend.Plan;
import tetris.frontend.input.InputDevice;
import tetris.frontend.seat.BotSeat;
import tetris.frontend.seat.GuestSeats;
import tetris.frontend.seat.HumanSeat;
import tetris.frontend.seat.PacedBot;
import tetris.frontend.session.Seat;
import tetris.frontend.session.Tags;
import tetris.frontend.settings.Profile;
import tetris.frontend.settings.Settings;

/** The seats of one round, made from its participants, together with what the screen must know of each kind. */
final class Lineup {
    /**
     * A person's seat.
     *
     * @param keys whose key bindings apply
     * @param device the person's own device, if the two people have one each
     */
    record Person(Side side, HumanSeat seat, Profile keys, Optional<InputDevice> device) {}

    final List<Seat> seats = new ArrayList<>();
    final List<Person> people = new ArrayList<>();
    private final List<BotSeat> autoplayers = new ArrayList<>();
    final GuestSeats guests;
    private PacedBot pacedBot;

    Lineup(Tags tags, Settings settings, Executor thinker) {
        guests = new GuestSeats(settings, thinker);
        pacedBot = new PacedBot(tags.mode());
        for (Side side : tags.sides()) {
            // A remote player's seat belongs to the link, and the screen of that round adds it.
            if (!(tags.participant(side) instanceof Participant.Remote)) {
                seats.add(seat(tags, side, thinker));
            }
        }
    }

    /** Returns whose name and handling apply to the person on a side. */
    static Profile profile(List<Participant> participants, int index) {
        boolean second = index > 0 && participants.get(0) instanceof Participant.Human;
        return second ? Profile.PLAYER_2 : Profile.PLAYER_1;
    }

    /** Gives each person their hard drop guard and, in practice, their handling as it is set now. */
    void applySettings(Settings settings, Plan plan) {
        for (Person person : people) {
            Profile profile = profile(plan.participants(), person.side == Side.LEFT ? 0 : 1);
            person.seat.guardHardDrop(settings.hardDropGuard(profile));
            if (plan.mode() == Mode.PRACTICE) {
                person.seat.useHandling(
                        plan.attempt(0, settings.handling(profile)).handling());
            }
        }
    }

    /** Returns the pieces a second of the bot that is watched, if one plays. */
    Optional<Double> pace() {
        return autoplayers.isEmpty() ? Optional.empty() : Optional.of(pacedBot.pace());
    }

    /** Makes that bot one pace slower (-1) or faster (1). */
    void stepPace(int direction) {
        pacedBot = pacedBot.stepPace(direction);
        autoplayers.forEach(seat -> seat.switchTo(pacedBot));
    }

    private Seat seat(Tags tags, Side side, Executor thinker) {
        Participant participant = tags.participant(side);
        if (participant instanceof Participant.Human human) {
            Person person = person(tags, side, human.device());
            people.add(person);
            return person.seat;
        } else if (participant instanceof Participant.Bot bot) {
            return new BotSeat(Contender.of(bot.level().player(), new Pilot(bot.pace())), thinker);
        } else if (participant instanceof Participant.Guest guest) {
            return guests.seat(guest);
        } else if (participant instanceof Participant.Autoplayer) {
            BotSeat seat = new BotSeat(pacedBot, thinker);
            autoplayers.add(seat);
            return seat;
        }
        throw new IllegalStateException("no seat for " + participant);
    }

    private static Person person(Tags tags, Side side, InputDevice device) {
        if (tags.humanSides().size() == 1) {
            return new Person(side, new HumanSeat(), Profile.SOLO, Optional.empty());
        }
        boolean sharing = tags.participant(side.other()) instanceof Participant.Human other
                && other.device().equals(device);
        return sharing
                ? new Person(
                        side,
                        new HumanSeat(),
                        side == Side.LEFT ? Profile.PLAYER_1 : Profile.PLAYER_2,
                        Optional.empty())
                : new Person(side, new HumanSeat(), Profile.SOLO, Optional.of(device));
    }
}
