package org.headnote.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import dev.dirs.ProjectDirectories;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.headnote.crawler.sources.Publisher;
import org.headnote.crawler.sources.Publishers;
import org.headnote.crawler.web.Terms;
import org.headnote.indexer.Crawler;
import org.headnote.indexer.Progress;
import org.headnote.indexer.Runner;
import org.headnote.mcp.Caller;
import org.headnote.mcp.Desk;
import org.headnote.ocr.OcrSettings;
import org.headnote.research.Research;
import org.headnote.schemas.Failure;
import org.headnote.store.cluster.ClusterSettings;
import org.jspecify.annotations.Nullable;

/** The settings and streams of one run of the command. */
final class Session {
    /** A source's text must not be able to move the cursor or retitle the terminal. */
    private static final CharMatcher CONTROLS = CharMatcher.javaIsoControl().and(CharMatcher.noneOf("\n\t"));

    private final Map<Standing, Research> researches = new EnumMap<>(Standing.class);
    private final Map<String, String> environment;
    private final InputStream in;
    private final OutputStream rawOut;
    private final PrintWriter out;
    private final PrintWriter err;
    private @Nullable Deployment deployment;

    Session(Map<String, String> environment, InputStream in, OutputStream out, OutputStream err) {
        this.environment = environment;
        this.in = in;
        this.rawOut = out;
        this.out = new PrintWriter(out, false, UTF_8);
        this.err = new PrintWriter(err, true, UTF_8);
    }

    Optional<String> setting(String name) {
        return Optional.ofNullable(environment.get(name)).filter(value -> !value.isBlank());
    }

    Set<String> settingNames() {
        return environment.keySet();
    }

    /** Opened once, and closed with the session. */
    Deployment deployment() {
        if (deployment == null) {
            deployment = cluster()
                    .<Deployment>map(Deployment.Cluster::new)
                    .orElseGet(() -> new Deployment.OneMachine(dataFolder()));
        }
        return deployment;
    }

    Research research() {
        return desk(Caller.AT_THE_MACHINE).research();
    }

    /** Callers of one standing share a desk's research, and so its memory of what the sources said. */
    synchronized Desk desk(Caller caller) {
        Standing standing = Standing.of(caller);
        Function<String, Optional<String>> settings = standing.lent(this::setting);
        Deployment data = deployment();
        Research research =
                researches.computeIfAbsent(standing, _ -> data.research(() -> Publishers.ALL, settings, standing));
        return new Desk(
                research, data.records(standing), data.failures(standing), settings, caller, Desk.Headway.UNWATCHED);
    }

    Optional<ClusterSettings> cluster() {
        return ClusterSettings.from(this::setting, dataFolder());
    }

    Runner runner(Progress progress) throws IOException {
        return deployment().runner(ocr(), progress);
    }

    Crawler crawler(Progress progress) {
        return new Crawler(
                deployment().store(),
                () -> runner(progress),
                this::setting,
                dataFolder().resolve("downloads"),
                progress);
    }

    OcrSettings ocr() {
        return OcrSettings.from(this::setting);
    }

    Path dataFolder() {
        return Path.of(setting("HEADNOTE_DATA").orElseGet(() -> directories().dataDir))
                .toAbsolutePath();
    }

    void close() {
        out.flush();
        if (deployment != null) {
            deployment.close();
        }
        deployment = null;
        researches.clear();
    }

    static ProjectDirectories directories() {
        return ProjectDirectories.from("org", "Headnote", "headnote");
    }

    InputStream in() {
        return in;
    }

    OutputStream rawOut() {
        return rawOut;
    }

    PrintWriter out() {
        return out;
    }

    PrintWriter err() {
        return err;
    }

    void print(String text) {
        out.println(CONTROLS.removeFrom(text));
    }

    void say(String message) {
        out.flush();
        err.println(CONTROLS.removeFrom(message));
    }

    void report(Failure failure) {
        say("%s: %s".formatted(failure.origin().text(), failure.cause()));
    }

    TerminalProgress progress() {
        return new TerminalProgress(this, setting("HEADNOTE_TERMINAL").isPresent());
    }

    /** The sources that the settings leave on. */
    List<Publisher> sourcesOn() {
        return Publishers.ALL.stream()
                .filter(publisher ->
                        new Terms(publisher.site(), this::setting).whyOff().isEmpty())
                .toList();
    }
}
