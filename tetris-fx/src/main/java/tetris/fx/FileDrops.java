package tetris.fx;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Scene;
import javafx.scene.input.TransferMode;
import tetris.frontend.input.Gesture;

/** Turns files that are dropped on the window into the kit's gesture. */
final class FileDrops {
    private FileDrops() {}

    static void listen(Scene scene, Consumer<Gesture> kit) {
        scene.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(event -> {
            List<Path> files = event.getDragboard().getFiles().stream()
                    .map(FileDrops::path)
                    .toList();
            event.setDropCompleted(!files.isEmpty());
            if (!files.isEmpty()) {
                kit.accept(new Gesture.Drop(files));
            }
        });
    }

    /** A name that the locale cannot spell is passed on as near as it can be, so that the kit reports it as missing. */
    private static Path path(File file) {
        try {
            return file.toPath();
        } catch (InvalidPathException unspeakable) {
            return Path.of(file.getPath().replaceAll("[^ -~]", "_"));
        }
    }
}
