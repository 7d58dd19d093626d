package tetris.cli.solve;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tetris.cli.Subcommand;
import tetris.frontend.files.TextFiles;

/**
 * Where an export goes. It is written as it is made, since it can be larger than memory, and it takes the place of an
 * older export but of no other file.
 */
final class CsvFile {
    private static final int HEADER_BYTES = 100;

    private final Path file;
    private final boolean printed;

    private CsvFile(Path file, boolean printed) {
        this.file = file;
        this.printed = printed;
    }

    /**
     * Takes the value of {@code -o}, and refuses it now if the search's result could not be kept. As in solution-finder,
     * a folder gets a default name, a name with no extension gets {@code .csv}, and {@code -} is standard output.
     */
    static Optional<CsvFile> of(Optional<String> name, String defaultName, boolean json) throws IOException {
        return name.isPresent() ? Optional.of(named(name.get(), defaultName, json)) : Optional.empty();
    }

    private static CsvFile named(String name, String defaultName, boolean json) throws IOException {
        Path file = Path.of(name);
        boolean printed = name.equals("-") || Subcommand.isStandardOutput(file);
        if (printed && json) {
            throw new IllegalArgumentException(
                    "-o " + name + " prints the CSV in place of the result; leave out --json");
        } else if (printed) {
            return new CsvFile(file, true);
        } else if (name.endsWith("/") || name.endsWith(File.separator) || Files.isDirectory(file)) {
            file = file.resolve(defaultName);
        } else if (!TextFiles.name(file).contains(".") && (Files.isRegularFile(file) || !Files.exists(file))) {
            file = Path.of(name + ".csv");
        }
        if (TextFiles.wouldReplace(file) && !isExport(file)) {
            throw new IllegalArgumentException("cannot write " + file
                    + ": it exists and is not a solver's export; choose another name, or delete it first");
        }
        try {
            Path folder = file.toAbsolutePath().getParent();
            if (folder != null && !Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
        } catch (IOException e) {
            throw failure(file, e);
        }
        return new CsvFile(file, false);
    }

    private static boolean isExport(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            String start = new String(in.readNBytes(HEADER_BYTES), StandardCharsets.UTF_8);
            return Stream.of(PathCsv.HEADER, CoverageCsv.COVER_HEADER, CoverageCsv.PERCENT_HEADER)
                    .anyMatch(start::startsWith);
        } catch (IOException e) {
            throw failure(file, e);
        }
    }

    /** Returns whether it is standard output, where nothing else may then be printed. */
    boolean isPrinted() {
        return printed;
    }

    void write(PrintWriter out, Consumer<PrintWriter> rows) throws IOException {
        if (printed) {
            rows.accept(out);
            return;
        }
        try (PrintWriter writer = new PrintWriter(Files.newBufferedWriter(file))) {
            rows.accept(writer);
            if (writer.checkError()) {
                throw new IOException("the disk may be full");
            }
        } catch (IOException e) {
            throw failure(file, e);
        }
    }

    private static IOException failure(Path file, IOException cause) {
        return new IOException("cannot write " + file + ": " + TextFiles.cause(cause), cause);
    }

    @Override
    public String toString() {
        return file.toString();
    }
}
