package tetris.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import tetris.cli.terminal.TerminalGame;
import tetris.frontend.options.JoinOptions;

@Command(name = "join", description = JoinOptions.DESCRIPTION)
final class JoinCommand implements Callable<Integer> {
    @Mixin
    private JoinOptions options = new JoinOptions();

    @Override
    public Integer call() {
        return TerminalGame.run(options::launch);
    }
}
