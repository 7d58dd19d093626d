package tetris.frontend.store;

import java.nio.file.Path;
import tetris.core.text.Names;
import tetris.frontend.text.Texts;

/** Something that went wrong with a file, and that play goes on in spite of. */
public record FileProblem(Kind kind, Path file, String cause) {
    public enum Kind {
        /** It cannot be read, wholly or in part, and is left as it is. */
        DAMAGED,
        /** It may be sound, but there was too little memory to read it. */
        UNREAD,
        /** It could not be written, and will be tried again. */
        DELAYED,
        /** It has been written after all. */
        RECOVERED,
        /** It could not be written, and will not be. */
        UNSAVED,
        /** It could not be deleted. */
        UNDELETED
    }

    static FileProblem damaged(Path file, Throwable failure) {
        return new FileProblem(
                failure instanceof OutOfMemoryError ? Kind.UNREAD : Kind.DAMAGED, file, TextFiles.cause(failure));
    }

    static FileProblem unsaved(Path file, Exception failure) {
        return new FileProblem(Kind.UNSAVED, file, TextFiles.cause(failure));
    }

    /** Returns whether it tells what has just become of the player's own action, and so is told each time. */
    public boolean isNews() {
        return kind == Kind.DELAYED || kind == Kind.RECOVERED || kind == Kind.UNDELETED;
    }

    public String notice(Texts texts) {
        return texts.get("notice." + Names.of(kind), TextFiles.name(file), cause, String.valueOf(file.getParent()));
    }
}
