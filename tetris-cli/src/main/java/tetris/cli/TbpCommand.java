package tetris.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tetris.frontend.options.Commands;
import tetris.frontend.tbp.TbpServer;

@Command(
        name = "tbp",
        description = "Be a bot for another host, by the Tetris Bot Protocol on standard input and output.")
final class TbpCommand extends Subcommand {
    @Option(
            names = "--player",
            paramLabel = "PLAYER",
            completionCandidates = Entrant.BuiltInNames.class,
            description = "search (default, the strongest), search:NODES, bcts, dellacherie or a difficulty.")
    private String playerName = "search";

    @Override
    public Integer call() throws IOException {
        new TbpServer(Entrant.BuiltIn.named(playerName, "").player(), out())
                .serve(
                        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8)),
                        "Tetris " + playerName.strip(),
                        Commands.version());
        return 0;
    }
}
