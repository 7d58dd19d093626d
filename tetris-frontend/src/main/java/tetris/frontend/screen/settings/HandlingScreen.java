package tetris.frontend.screen.settings;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import tetris.core.Setup;
import tetris.core.rules.Rules;
import tetris.frontend.Mode;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.InputDevice;
import tetris.frontend.input.Key;
import tetris.frontend.present.Effects;
import tetris.frontend.present.GameViewBuilder;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.MenuAction;
import tetris.frontend.screen.Pacing;
import tetris.frontend.screen.Screen;
import tetris.frontend.seat.HumanSeat;
import tetris.frontend.session.Round;
import tetris.frontend.session.Session;
import tetris.frontend.session.Tags;
import tetris.frontend.session.Timeline;
import tetris.frontend.settings.Action;
import tetris.frontend.settings.Keymap;
import tetris.frontend.settings.Profile;
import tetris.frontend.settings.Setting;
import tetris.frontend.view.GameView;
import tetris.frontend.view.Hint;
import tetris.frontend.view.Panel;
import tetris.frontend.view.Tone;
import tetris.frontend.view.View;
import tetris.frontend.view.Well;

/** A small field on which to try a profile's handling, beside the values, which can be changed while it is played. */
final class HandlingScreen extends Screen {
    private static final String RULES = "base = guideline\nfield.height = 12";

    private static final List<Setting<Integer>> SETTINGS = List.of(
            Setting.DAS, Setting.ARR, Setting.SDF, Setting.DAS_CUT, Setting.ENTRY_DELAY, Setting.HARD_DROP_GUARD);

    private final Profile profile;
    private final Setup setup = Setup.of(Rules.parse("handling", RULES), 0).withFixedLevel(true);
    private final Tags tags = new Tags(Mode.PRACTICE, Instant.EPOCH, true);
    private final HumanSeat seat = new HumanSeat();
    private final Effects effects = new Effects(tags);
    private Keymap keymap;
    private Session session;
    private int selected;

    HandlingScreen(Context context, Profile profile) {
        super(context);
        this.profile = profile;
        keymap = keymap();
        session = newGame();
    }

    @Override
    protected void show() {
        seat.forgetKeys();
        applySettings();
        session.start(context.now);
    }

    @Override
    protected void keyboardChanged() {
        keymap = keymap();
    }

    @Override
    protected void advance() {
        session.advance(context.now);
        context.sounds.addAll(effects.takeSounds(look()));
        if (session.round().isOver()) {
            session = newGame();
            session.start(context.now);
        }
    }

    @Override
    protected long wake() {
        return Pacing.wake(context, session.wake(), look(), effects);
    }

    @Override
    protected View view() {
        Well well = new GameViewBuilder(context.viewOptions(look()), session.round(), tags)
                .withEffects(effects, context.now)
                .wells()
                .get(0);
        List<Panel> values = SETTINGS.stream().map(this::panel).toList();
        return new GameView(
                text("menu.try-handling"),
                List.of(well.withPanels(values, List.of())),
                Optional.empty(),
                Optional.empty());
    }

    @Override
    protected List<Hint> hints() {
        return List.of(
                hint("handling.next", MenuAction.NEXT),
                hint("hint.change", MenuAction.SLOWER, MenuAction.FASTER),
                new Hint(List.of(Key.of('0'), Key.of('9')), text("handling.type")),
                hint("hint.back", MenuAction.BACK));
    }

    @Override
    protected boolean isBound(Key key) {
        return keymap.action(key).isPresent();
    }

    @Override
    protected boolean hardDrops(Key key, InputDevice device) {
        return keymap.action(key).equals(Optional.of(Action.HARD));
    }

    @Override
    protected void tap(Key key, InputDevice device) {
        strike(key, device, seat::tap);
    }

    @Override
    protected void press(Key key, InputDevice device) {
        strike(key, device, move -> seat.press(key, move));
    }

    @Override
    protected void repeat(Key key) {
        if (!isBound(key)) {
            menuAction(key).ifPresent(this::step);
        }
    }

    @Override
    protected void release(Key key, InputDevice device) {
        seat.release(key);
        advance();
    }

    @Override
    protected void act(MenuAction action) {
        switch (action) {
            case NEXT -> selected = (selected + 1) % SETTINGS.size();
            case CHOOSE -> typeValue("");
            case BACK, QUIT -> context.back();
            default -> step(action);
        }
    }

    @Override
    protected void handle(Gesture gesture) {
        if (gesture instanceof Gesture.Away) {
            session.pause(context.now);
            show();
        }
    }

    private void strike(Key key, InputDevice device, Consumer<Action> play) {
        if (isBound(key)) {
            keymap.action(key).ifPresent(play);
            advance();
        } else if (NumberField.starts(key)) {
            typeValue(key.text());
        } else {
            super.tap(key, device);
        }
    }

    private void step(MenuAction action) {
        if (action == MenuAction.FASTER || action == MenuAction.SLOWER) {
            int value = context.settings().get(setting());
            context.set(setting(), setting().type().step(value, action == MenuAction.FASTER ? 1 : -1));
            applySettings();
        }
    }

    private void typeValue(String start) {
        session.pause(context.now);
        context.open(NumberField.of(context, setting(), start));
    }

    private void applySettings() {
        seat.useHandling(context.settings().handling(profile));
        seat.guardHardDrop(context.settings().hardDropGuard(profile));
    }

    private Setting<Integer> setting() {
        return profile.handling(SETTINGS.get(selected));
    }

    private Panel panel(Setting<Integer> shared) {
        Setting<Integer> setting = profile.handling(shared);
        boolean isSelected = setting.equals(setting());
        int value = context.settings().get(setting);
        // Where there is room, a value is named and written as it is in the settings.
        boolean wide = context.viewOptions(look()).wide();
        return new Panel.Figure(
                (isSelected ? wide ? "› " : ">" : "") + text((wide ? "setting." : "handling.") + setting.textKey()),
                wide
                        ? setting.type().show(value, context.texts())
                        : setting.type().showBriefly(value, context.texts()),
                isSelected ? Tone.GOOD : Tone.PLAIN);
    }

    private Keymap keymap() {
        return new Keymap(context.settings(), profile, look(), Action.moves(setup), context.releasesReported);
    }

    private Session newGame() {
        Round round = Round.start(List.of(setup.withSeed(context.world.seeds().getAsLong())));
        return new Session(new Timeline(round, false), List.of(seat), tags, effects);
    }
}
