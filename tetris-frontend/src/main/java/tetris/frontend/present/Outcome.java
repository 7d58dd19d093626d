package tetris.frontend.present;

import java.util.List;
import java.util.Optional;
import tetris.core.Match.Side;
import tetris.frontend.Mode;
import tetris.frontend.Participant;
import tetris.frontend.session.MatchScore;
import tetris.frontend.session.Round;
import tetris.frontend.session.Tags;
import tetris.frontend.text.Texts;
import tetris.frontend.view.Tone;
import tetris.frontend.view.Well;

/** The words for who plays a round and for how it ended. */
public record Outcome(Round round, Tags tags, Texts texts) {
    /** Returns what the player on a side is called. */
    public String name(Side side) {
        Participant who = tags.participant(side);
        if (who instanceof Participant.Person person) {
            String unnamed = isOnlyHuman(side) ? texts.get("panel.you") : numbered(side);
            return person.name().isEmpty() ? unnamed : person.name();
        } else if (who instanceof Participant.Guest guest) {
            return guest.name();
        } else if (who instanceof Participant.Bot || who instanceof Participant.Autoplayer) {
            boolean twoBots =
                    round.isMatch() && tags.participants().stream().noneMatch(Participant.Person.class::isInstance);
            return twoBots ? texts.get("panel.numbered-bot", side == Side.LEFT ? 1 : 2) : texts.get("panel.bot");
        }
        throw new IllegalStateException("unhandled participant: " + who);
    }

    /** Returns the words across one side's field, once the round is over. */
    public Well.Banner banner(Side side) {
        if (round.winner().equals(Optional.of(side))) {
            return new Well.Banner(victory(side), tags.isLocal(side) ? Tone.GOOD : Tone.PLAIN);
        } else if (round.isMatch() && round.winner().isEmpty()) {
            return new Well.Banner(texts.get("end.draw"), Tone.PLAIN);
        }
        return new Well.Banner(texts.get(round.isMatch() && isOnlyHuman(side) ? "end.beaten" : "end.lost"), Tone.BAD);
    }

    /** Returns the heading of the results. It speaks to a lone person, and names the winner of two. */
    public Well.Banner headline() {
        List<Side> humans = tags.humanSides();
        Well.Banner ofRound = banner(
                humans.size() == 1
                        ? humans.get(0)
                        : tags.participant(Side.LEFT) instanceof Participant.Autoplayer ? Side.LEFT : winnerOrLeft());
        MatchScore score = score();
        if (!score.hasRounds()) {
            return ofRound;
        } else if (!score.isDecided()) {
            return new Well.Banner(
                    texts.get("result.round", tags.score().played() + 1, ofRound.text()), ofRound.tone());
        }
        Side winner = winnerOrLeft();
        return new Well.Banner(
                isOnlyHuman(winner) ? texts.get("result.match-won") : texts.get("result.match-winner", name(winner)),
                ofRound.tone());
    }

    /** Returns the score of the match, with this round counted once it is over. */
    public MatchScore score() {
        return tags.score().after(round);
    }

    /** Returns the score as a line, such as {@code Ann vs Bob: 2-1}. */
    public String scoreLine() {
        return texts.get("result.score", name(Side.LEFT), name(Side.RIGHT), score().left(), score().right());
    }

    private String victory(Side side) {
        if (tags.mode() == Mode.ULTRA) {
            return texts.get("end.time");
        } else if (isOnlyHuman(side)) {
            return texts.get(round.isMatch() ? "end.round-won" : "end.won");
        }
        boolean named = tags.participant(side) instanceof Participant.Person
                || tags.participant(side) instanceof Participant.Guest;
        return named ? texts.get("end.winner", name(side)) : texts.get("end.bot-won");
    }

    private String numbered(Side side) {
        return texts.get("player.number", side == Side.LEFT ? 1 : 2);
    }

    private Side winnerOrLeft() {
        return round.winner().orElse(Side.LEFT);
    }

    private boolean isOnlyHuman(Side side) {
        return tags.humanSides().equals(List.of(side));
    }
}
