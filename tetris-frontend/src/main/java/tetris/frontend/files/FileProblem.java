package tetris.frontend.files;

import java.nio.file.Path;
import tetris.core.text.Names;
import tetris.frontend.text.Texts;

/** A failure to read, write or delete a file. The player is shown a notice, and play goes on. */
public record FileProblem(Kind kind, Path file, String cause) {
    public enum Kind {
        /** It cannot be read, wholly or in part, and is left as it is. */
        DAMAGED,
        /** It has a mistake that an earlier release overlooked, and still plays as it did there. */
        PLAYABLE,
        /** It may be undamaged, but there was too little memory to read it. */
        UNREAD,
        /** It could not be written, and will be tried again. */
        DELAYED,
        /** A write that had been delayed has now succeeded. */
        RECOVERED,
        /** It could not be written, and will not be. */
        UNSAVED,
        /** It could not be deleted. */
        UNDELETED
    }

    public static FileProblem damaged(Path file, Throwable failure) {
        return new FileProblem(
                failure instanceof OutOfMemoryError ? Kind.UNREAD : Kind.DAMAGED, file, TextFiles.cause(failure));
    }

    public static FileProblem unsaved(Path file, Exception failure) {
        return new FileProblem(Kind.UNSAVED, file, TextFiles.cause(failure));
    }

    /** Returns whether it is the result of something that the player just did. Such a notice is shown every time. */
    public boolean isNews() {
        return kind == Kind.DELAYED || kind == Kind.RECOVERED || kind == Kind.UNDELETED;
    }

    public String notice(Texts texts) {
        return texts.get("notice." + Names.of(kind), TextFiles.name(file), cause, String.valueOf(file.getParent()));
    }
}
