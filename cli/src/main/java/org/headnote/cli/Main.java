package org.headnote.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.headnote.schemas.Causes;
import org.headnote.schemas.Version;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

@Command(
        name = "headnote",
        description = "Searches judgments and their citations, for people and for assistants over MCP.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Main.class,
        footer =
                "%nThe data folder is HEADNOTE_DATA. Exit codes: 0 success; 1 it ran, but documents failed; 2 wrong usage; 3 it could not run.")
public final class Main implements CommandLine.IVersionProvider {
    static final int FAILURES = 1;
    static final int USAGE = 2;
    static final int COULD_NOT_RUN = 3;

    /** Opens when the command has cleaned up, which a signal to stop waits for. */
    static final CountDownLatch FINISHED = new CountDownLatch(1);

    /** Held, since the logging system forgets the level of a logger that nobody holds. */
    private static final Logger LIBRARIES = Logger.getLogger("org.apache");

    public static void main(String[] arguments) {
        // Whatever a library prints must not land among results, or inside an MCP message.
        System.setOut(System.err);
        int exit = run(
                new Session(
                        System.getenv(),
                        System.in,
                        new FileOutputStream(FileDescriptor.out),
                        new FileOutputStream(FileDescriptor.err)),
                arguments);
        FINISHED.countDown();
        System.exit(exit);
    }

    static int run(Session session, String... arguments) {
        LIBRARIES.setLevel(Level.OFF);
        var commands = new CommandLine(new Main());
        List.of(
                        new DemoCommand(session),
                        new IngestCommand(session),
                        new CrawlCommand(session),
                        new SourcesCommand(session),
                        new ServeCommand(session),
                        new SearchCommand(session),
                        new LookupCommand(session),
                        new ReadCommand(session),
                        new CitedByCommand(session),
                        new CheckCommand(session),
                        new CoverageCommand(session),
                        new CallCommand(session),
                        new ExtractCommand(session),
                        new FailuresCommand(session),
                        new ReindexCommand(session),
                        new RemoveCommand(session),
                        new WorkerCommand(session),
                        new BackupCommand(session),
                        new RestoreCommand(session),
                        new DoctorCommand(session),
                        new CompletionCommand(session))
                .forEach(commands::addSubcommand);
        commands.setOut(session.out())
                .setErr(session.err())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler((fault, _, _) -> report(fault, session));
        try {
            return commands.execute(arguments);
        } catch (OutOfMemoryError e) {
            return report(e, session);
        } finally {
            session.close();
        }
    }

    private static int report(Throwable fault, Session session) {
        session.say("headnote: " + Causes.of(fault));
        return fault instanceof IllegalArgumentException ? USAGE : COULD_NOT_RUN;
    }

    @Override
    public String[] getVersion() {
        return new String[] {"headnote " + Version.CURRENT};
    }
}
