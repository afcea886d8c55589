package org.headnote.bench;

import com.google.common.math.Quantiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** How long each of a run of calls took, in milliseconds. */
record Timings(List<Double> milliseconds) {
    interface Job {
        void run() throws IOException, InterruptedException;
    }

    interface Call<T> {
        void accept(T input) throws IOException, InterruptedException;
    }

    static double seconds(Job job) throws IOException, InterruptedException {
        long start = System.nanoTime();
        job.run();
        return (System.nanoTime() - start) / 1e9;
    }

    /** The first half of the inputs warms up, and the second is timed. */
    static <T> Timings of(List<T> inputs, Call<T> call) throws IOException, InterruptedException {
        var times = new ArrayList<Double>();
        for (T input : inputs) {
            times.add(1000 * seconds(() -> call.accept(input)));
        }
        return new Timings(times.subList(times.size() / 2, times.size()));
    }

    double percentile(int percent) {
        return Quantiles.percentiles().index(percent).compute(milliseconds);
    }
}
