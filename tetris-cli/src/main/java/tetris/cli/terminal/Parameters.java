package tetris.cli.terminal;

/** The numbers of a control sequence: fields between semicolons, each with parts between colons. */
record Parameters(String text) {
    /** Returns a number, the fallback if it is missing, or 0 if it is no number. */
    int get(int field, int part, int fallback) {
        String[] fields = text.split(";", -1);
        String[] parts = field < fields.length ? fields[field].split(":", -1) : new String[0];
        try {
            return part < parts.length && !parts[part].isEmpty() ? Integer.parseInt(parts[part]) : fallback;
        } catch (NumberFormatException e) {
            return 0;
        }
    }
}
