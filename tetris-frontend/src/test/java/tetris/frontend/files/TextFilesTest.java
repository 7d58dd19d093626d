package tetris.frontend.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextFilesTest {
    @TempDir
    Path folder;

    private static String read(String text, String charset) throws IOException {
        return TextFiles.read(new ByteArrayInputStream(text.getBytes(Charset.forName(charset))), 100);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkNamesTheEncoding(String charset) throws IOException {
        assertThat(read("\uFEFF# 设置", charset)).isEqualTo("\uFEFF# 设置");
    }

    @ParameterizedTest
    @ValueSource(strings = {"GBK", "ISO-8859-1", "UTF-16LE", "X-UTF-32LE-BOM"})
    void otherBytesAreRefusedWithTheRemedy(String charset) {
        assertThatIOException().isThrownBy(() -> read("# é 设置", charset)).withMessageEndingWith("save it as UTF-8");
    }

    @Test
    void strayFilesAreNotListed() throws IOException {
        for (String name : List.of("a", "b.txt", "Thumbs.db", "Desktop.ini", ".DS_Store", "a~", "#a#", "a.bak")) {
            Files.createFile(folder.resolve(name));
        }
        assertThat(TextFiles.list(folder, "*")).map(TextFiles::name).containsExactly("a", "b.txt");
    }

    @ParameterizedTest
    @ValueSource(strings = {"rw-------", "rwxrw-rw-"})
    @DisabledOnOs(OS.WINDOWS)
    void aWriteKeepsTheMode(String mode) throws IOException {
        Path file = Files.writeString(folder.resolve("file"), "the old text");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(mode));
        TextFiles.write(file, "new");
        assertThat(file).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo(mode);
    }

    @Test
    void onlyTheGamesOwnDraftsAreSweptAway() throws IOException {
        for (String name : List.of(".draft-3fa9", ".draft-of-my-letter")) {
            Files.setLastModifiedTime(Files.createFile(folder.resolve(name)), FileTime.fromMillis(0));
        }
        TextFiles.sweep(folder);
        assertThat(folder.toFile().list()).containsExactly(".draft-of-my-letter");
    }

    @Test
    void aReadOnlyFileIsNotReplaced() throws IOException {
        Path file = Files.writeString(folder.resolve("file"), "old");
        assertThat(file.toFile().setReadOnly()).isTrue();
        assertThatIOException().isThrownBy(() -> TextFiles.write(file, "new")).withMessageContaining("read-only");
        assertThat(file).hasContent("old");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aWriteKeepsEveryKindOfLink() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("target"));
        TextFiles.write(link, "through a dangling link");
        assertThat(folder.resolve("target")).hasContent("through a dangling link");
        Path hardLink = Files.createLink(folder.resolve("hard"), folder.resolve("target"));
        for (String text : List.of("short", "longer than any text before it")) {
            TextFiles.write(link, text);
            assertThat(hardLink).hasContent(text);
        }
        assertThat(link).isSymbolicLink();
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("link", "target", "hard");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLoopOfLinksIsRefused() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("link"));
        assertThatIOException().isThrownBy(() -> TextFiles.write(link, "new")).withMessageContaining("loop");
        assertThat(link).isSymbolicLink();
    }
}
