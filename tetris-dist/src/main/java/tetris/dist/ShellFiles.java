package tetris.dist;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.asciidoctor.Asciidoctor;
import org.asciidoctor.Attributes;
import org.asciidoctor.Options;
import org.asciidoctor.SafeMode;
import org.asciidoctor.jruby.AsciiDocDirectoryWalker;
import picocli.CommandLine;
import picocli.CommandLine.Model.UsageMessageSpec;
import picocli.codegen.docgen.manpage.ManPageGenerator;
import tetris.cli.CompletionCommand;

/** Writes both commands' man pages and completion scripts, when the packages are built. */
public final class ShellFiles {
    private static final String ENVIRONMENT =
            "TETRIS_HOME is a folder for settings, rules and replays, in the place of the system's usual ones.";
    private static final String[] EXIT_STATUS = {
        "0:Success.", "1:A check or the environment failed.", "2:Bad arguments or files."
    };

    private ShellFiles() {}

    /** Takes the {@code share} folder to fill, a folder to work in, and the time of the release. */
    public static void main(String[] args) throws IOException {
        Path completions = Files.createDirectories(Path.of(args[0], "bash-completion", "completions"));
        Path pages = Files.createDirectories(Path.of(args[0], "man", "man1"));
        Path sources = Files.createDirectories(Path.of(args[1]));
        for (CommandLine command : List.of(tetris.cli.Main.commandLine(), tetris.fx.Main.commandLine())) {
            Files.writeString(completions.resolve(command.getCommandName()), CompletionCommand.script(command));
            command.getCommandSpec()
                    .usageMessage()
                    .footerHeading("Environment")
                    .footer(ENVIRONMENT)
                    .exitCodeListHeading("Exit status")
                    .exitCodeList(UsageMessageSpec.keyValuesMap(EXIT_STATUS));
            ManPageGenerator.generateManPage(sources.toFile(), null, new boolean[0], true, command.getCommandSpec());
        }
        Options asManPages = Options.builder()
                .backend("manpage")
                .safe(SafeMode.UNSAFE)
                .toDir(pages.toFile())
                .attributes(Attributes.builder()
                        .attribute("docdate", args[2].substring(0, args[2].indexOf('T')))
                        .build())
                .build();
        try (Asciidoctor asciidoctor = Asciidoctor.Factory.create()) {
            asciidoctor.convertDirectory(new AsciiDocDirectoryWalker(sources.toString()), asManPages);
        }
    }
}
