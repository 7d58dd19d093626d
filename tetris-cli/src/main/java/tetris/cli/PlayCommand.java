package tetris.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import tetris.cli.terminal.TerminalGame;
import tetris.frontend.options.PlayOptions;

@Command(name = "play", description = "Go straight into a game.")
final class PlayCommand implements Callable<Integer> {
    @Mixin
    private PlayOptions options = new PlayOptions();

    @Override
    public Integer call() {
        return TerminalGame.run(options::launch);
    }
}
