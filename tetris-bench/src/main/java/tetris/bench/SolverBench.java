package tetris.bench;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.TearDown;
import tetris.core.board.Board;
import tetris.core.rules.Rules;
import tetris.core.solver.Coverage;
import tetris.core.solver.Job;
import tetris.core.solver.QueuePattern;
import tetris.core.solver.Solutions;
import tetris.core.solver.Solver;

/** Whole searches, from the pattern's text to the answer. Nothing is kept from one to the next. */
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class SolverBench extends Bench {
    private final Rules rules = Rules.named("guideline");
    private final ExecutorService helpers = Executors.newCachedThreadPool();
    private final Board empty = Board.empty(10);
    private final Board opener = rules.board("""
            XXX.....XX
            XXX....XXX
            XXX...XXXX
            XXX....XXX
            """);
    private final Board jaws = rules.board("""
            X......XXX
            X.......XX
            X.....XXXX
            X......XXX
            """);
    private final Board afterTSpin = rules.board("""
            XX........
            XX........
            XXX......X
            XXXXXXX..X
            XXXXXX...X
            XXXXXXX.XX
            """);

    /** The first eleven pieces of a hundred games. */
    private static final String HUNDRED_QUEUES = """
            JOZLTSIILTS;IZLSOTJOTSI;IJOSZTLSTLO;ZTLOJISOTSJ;ZOLITSJIOSJ;TIZJSOLZOLI;TSOLIZJLIZO;OISZTJLITLJ
            ZLJTOSITOIZ;LJITOSZLZTJ;TJZISLOSITZ;OZLITSJJZLT;LIJSOZTSJOZ;ZJSITOLTJZO;ZLISTOJZSTO;OLTJISZSZLO
            ITLOSZJILTJ;TIOLSZJJSOI;JSIOZTLOZTI;ZLTJOISSZOT;OZLTJISZOIT;OZJSITLSTZO;TIZLSJOZJLT;JOLSZITTJIZ
            ZJSIOTLLJOT;LSZIOTJILOJ;JZIOLTSZOIS;LJIOTZSZJLS;SZLOJTISLOJ;IOTZJLSOIJS;TOIJLSZSIOL;OSZJILTOTJZ
            JOSZTLIJIOL;ZSJIOTLOZJS;LSZOJITJLIS;ZSLTIOJJLOZ;JISTZLOLJST;SZTOJLIZIOS;LITZOJSJTSZ;LISTJZOLJTZ
            IZTSJLOSZLO;LOTIJZSTSLI;ITJOZSLIJZL;JITSZOLILOJ;ZOSTIJLITSJ;LJIOTZSJSOI;LTZSOIJSOTZ;LITOZSJOZST
            LOJIZTSTZJS;TOZIJLSSZLI;OZJSTLIJOZT;TIOZJLSZLIS;OITZLJSLOZT;TILOZSJLTSO;TLIOSJZLJIT;SJITLOZOSTI
            SITZJOLZTSI;OIZJTSLILSO;OISLJTZTLJZ;JZILSOTJTOZ;TLZIOSJZTJI;SLIJTZOJSTZ;TZLIJSOLOTZ;SZTIJOLISJT
            IZSTOLJJZLI;TLIOSZJLZJO;OLTSZJIZOTS;ITSJOLZLOJS;ZITOSJLLSJT;JOLTSZISZOJ;IJLZSOTIZSJ;SOZLIJTTISL
            JOTSIZLZOIT;ZTLJOISOJIT;LSJZOITSILJ;JSZIOLTTSLO;JIOLSZTJISZ;IOJSLZTZISO;TLJZSIOILTZ;LOITSJZSOTZ
            OZJTSILTJIL;ITJSZOLZOJL;JZITSLOISTZ;ZOLJSTITJZL;ITSZOLJJOSZ;LZSOJITSJOL;ZJLSITOOIZJ;LZTJSOISTOI
            ZSTIJLOOILZ;ZISOJLTJLIS;TIJLZSOTZIL;ZTLOJSIISOJ;ITSOZJLSLIJ;TSIZJOLSIZL;JZSLOTITIOZ;TSIOLJZTOLS
            JLZSIOTJISL;SLZIJTOZOLI;ISOJZTLSTJI;LZSJTIOOTIJ
            """;

    /** How many threads search. {@code -p threads=1,2} compares. */
    @Param("1")
    public int threads;

    /** Ends the helpers. */
    @TearDown
    public void stop() {
        helpers.shutdown();
    }

    /** The usual opener with its I in hold. */
    @Benchmark
    public Coverage percentOpener() {
        return solver().percent(opener, 4, pattern("I,*p4"));
    }

    /** Six pieces from a whole bag. */
    @Benchmark
    public Coverage percentJaws() {
        return solver().percent(jaws, 4, pattern("*p7"));
    }

    /** Seven pieces in six rows. */
    @Benchmark
    public Coverage percentSixRows() {
        return solver().percent(afterTSpin, 6, pattern("*p7"));
    }

    /** Unrelated queues on an empty field. */
    @Benchmark
    public Coverage percentHundredQueues() {
        return solver().percent(empty, 4, pattern(HUNDRED_QUEUES));
    }

    /** The same without hold, where three have no solution. */
    @Benchmark
    public Coverage percentHundredQueuesNoHold() {
        return solver().withHold(false).percent(empty, 4, pattern(HUNDRED_QUEUES));
    }

    /** One first bag and every second, on an empty field. */
    @Benchmark
    public Coverage percentSecondBag() {
        return solver().percent(empty, 4, pattern("TILJSZO,*p4"));
    }

    /** The 83 solutions for a whole bag. */
    @Benchmark
    public Solutions pathJaws() {
        return solver().path(jaws, 4, pattern("*p7"));
    }

    /** The 20,111 solutions of one queue on an empty field. */
    @Benchmark
    public Solutions pathEmpty() {
        return solver().path(empty, 4, pattern("TILJSZOTILJ"));
    }

    private Solver solver() {
        return Solver.of(rules).withJob(new Job(helpers, threads));
    }

    private QueuePattern pattern(String text) {
        return QueuePattern.parse(text, rules);
    }
}
