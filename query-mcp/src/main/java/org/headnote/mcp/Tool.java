package org.headnote.mcp;

import io.micrometer.core.instrument.Metrics;
import io.micrometer.core.instrument.Timer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import org.headnote.research.Provenance;
import org.headnote.research.Research;
import org.headnote.research.Unanswered;
import org.headnote.research.Verdict;
import org.headnote.schemas.Causes;
import org.headnote.schemas.Json;
import org.headnote.store.Unavailable;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * One tool, free of any SDK's types. Its request and answer records are also its schemas.
 *
 * @param prose the text of a result, if the request asks for something other than its JSON; it too must be complete alone
 */
public record Tool<Q, A>(
        String name,
        String title,
        String description,
        Class<Q> request,
        Class<A> answer,
        Effect effect,
        BiFunction<Desk, Q, A> operation,
        BiFunction<Q, A, Optional<String>> prose) {

    /** What a call can touch, from which its hints come. */
    public enum Effect {
        READS,
        /** It may ask outside sources. */
        READS_LIVE,
        /** It adds to the caller's own records. */
        WRITES,
        /** It adds to something outside, again with each call. */
        WRITES_OUTSIDE;

        public boolean writes() {
            return this == WRITES || this == WRITES_OUTSIDE;
        }
    }

    public static <Q, A> Tool<Q, A> of(
            String name,
            String title,
            String description,
            Class<Q> request,
            Class<A> answer,
            Effect effect,
            BiFunction<Desk, Q, A> operation) {
        return new Tool<>(name, title, description, request, answer, effect, operation, (_, _) -> Optional.empty());
    }

    public static <Q, A> Tool<Q, A> asking(
            String name,
            String title,
            String description,
            Class<Q> request,
            Class<A> answer,
            Effect effect,
            BiFunction<Research, Q, A> question) {
        return of(
                name,
                title,
                description,
                request,
                answer,
                effect,
                (desk, asked) -> question.apply(desk.research(), asked));
    }

    public Tool<Q, A> written(BiFunction<Q, A, Optional<String>> writer) {
        return new Tool<>(name, title, description, request, answer, effect, operation, writer);
    }

    boolean takes(String argument) {
        return Arrays.stream(request.getRecordComponents())
                .anyMatch(component -> component.getName().equals(argument));
    }

    public sealed interface Outcome {}

    public record Answered(ObjectNode result, Optional<String> prose) implements Outcome {
        public String text() {
            return prose.orElseGet(() -> Json.MAPPER.writeValueAsString(result));
        }
    }

    /** The caller can mend the request. */
    public record Refused(String message) implements Outcome {}

    /** Something failed, and nothing was learnt. */
    public record Unchecked(String message, @Nullable Provenance provenance) implements Outcome {
        public ObjectNode result() {
            ObjectNode result =
                    provenance == null ? Json.MAPPER.createObjectNode() : Json.MAPPER.valueToTree(provenance);
            // The notes are of a verdict that does not stand.
            return result.remove(List.of("notes"))
                    .put("verdict", Verdict.UNCHECKED.code())
                    .put("error", "Nothing was checked: " + message);
        }
    }

    public Outcome call(Desk desk, JsonNode arguments) {
        long start = System.nanoTime();
        Outcome outcome = attempt(desk, arguments);
        Timer.builder("headnote.tool")
                .tags(
                        "tool",
                        name,
                        "outcome",
                        outcome.getClass().getSimpleName().toLowerCase(Locale.ROOT))
                .publishPercentileHistogram()
                .register(Metrics.globalRegistry)
                .record(System.nanoTime() - start, TimeUnit.NANOSECONDS);
        return outcome;
    }

    private Outcome attempt(Desk desk, JsonNode arguments) {
        try {
            Q asked = Arguments.read(arguments, request);
            A answered = operation.apply(desk, asked);
            return new Answered(Json.MAPPER.valueToTree(answered), prose.apply(asked, answered));
        } catch (IllegalArgumentException e) {
            return new Refused(Causes.of(e));
        } catch (Unavailable e) {
            return new Unchecked(Causes.of(e), null);
        } catch (Unanswered e) {
            return new Unchecked(Causes.of(e), e.provenance());
        } catch (CancellationException _) {
            return new Unchecked("the call was cancelled", null);
        } catch (RuntimeException e) {
            return new Unchecked(Bugs.logged(name, e), null);
        }
    }
}
