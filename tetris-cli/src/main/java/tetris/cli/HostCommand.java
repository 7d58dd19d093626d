package tetris.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import tetris.cli.terminal.TerminalGame;
import tetris.frontend.options.HostOptions;

@Command(name = "host", description = HostOptions.DESCRIPTION)
final class HostCommand implements Callable<Integer> {
    @Mixin
    private HostOptions options = new HostOptions();

    @Override
    public Integer call() {
        return TerminalGame.run(options::launch);
    }
}
