package tetris.cli.solve;

import java.io.PrintWriter;
import java.util.List;
import tetris.core.solver.Coverage;

/** The export of {@code cover} and {@code percent}: a row for each queue, with O for a success and X for a failure. */
final class CoverageCsv {
    /** How the header of {@code cover} starts. */
    static final String COVER_HEADER = "sequence,v115@";

    static final String PERCENT_HEADER = "sequence,perfect clear";

    private CoverageCsv() {}

    static void write(PrintWriter out, String header, List<Coverage> columns) {
        out.println(header);
        List<String> queues = columns.get(0).queues();
        for (int queue = 0; queue < queues.size(); queue++) {
            StringBuilder row = new StringBuilder(queues.get(queue));
            for (Coverage column : columns) {
                row.append(column.succeeds(queue) ? ",O" : ",X");
            }
            out.println(row);
        }
    }
}
