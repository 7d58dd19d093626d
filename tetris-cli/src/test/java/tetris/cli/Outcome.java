package tetris.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.PrintWriter;
import java.io.StringWriter;

/** What a command printed, with line feeds as line ends, and how it exited. */
record Outcome(int status, String out, String err) {
    static Outcome of(String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.run(new PrintWriter(out), new PrintWriter(err), args);
        return new Outcome(
                status,
                out.toString().replace(System.lineSeparator(), "\n"),
                err.toString().replace(System.lineSeparator(), "\n"));
    }

    /** Returns the output of a command that must have succeeded. */
    String text() {
        assertThat(err).isEmpty();
        assertThat(status).isZero();
        return out;
    }

    JsonObject json() {
        return JsonParser.parseString(text()).getAsJsonObject();
    }

    /** Returns the one line of a command that must have refused its arguments. */
    String refusal() {
        assertThat(status).isEqualTo(2);
        assertThat(out).isEmpty();
        assertThat(err).hasLineCount(1);
        return err.strip();
    }
}
