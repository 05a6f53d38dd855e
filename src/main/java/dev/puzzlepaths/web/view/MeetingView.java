package dev.puzzlepaths.web.view;

import dev.puzzlepaths.input.Text;
import dev.puzzlepaths.judge.Judge;
import dev.puzzlepaths.knights.Board;
import dev.puzzlepaths.knights.MeetingSolver;
import dev.puzzlepaths.knights.Notation;
import dev.puzzlepaths.web.json.MeetingReply;
import dev.puzzlepaths.web.reply.BodyWriter;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The knights' paths to their meeting square, each in its own colour. The meeting is null if there is none. */
public record MeetingView(Board board, LongList knights, MeetingSolver.@Nullable Meeting meeting)
        implements SolverView<MeetingReply> {
    private static final List<String> COLOURS =
            List.of(Svg.BLUE, Svg.ORANGE, "#7e22ce", "#0e7490", "#be185d", "#854d0e");

    @Override
    public boolean isSolved() {
        return meeting != null;
    }

    @Override
    public MeetingReply json() {
        return MeetingReply.of(board, knights, meeting);
    }

    @Override
    public void text(BodyWriter out) {
        Map<Long, String> marks = new HashMap<>();
        knights.forEach((long knight) -> marks.put(knight, "N"));
        out.line(meeting == null ? Judge.IMPOSSIBLE : meeting.steps());
        if (meeting != null) {
            out.line("Meet on " + Notation.name(board, meeting.square()));
            meeting.paths().forEach(way -> BoardText.list(out, board, way));
            marks.put(meeting.square(), "*");
        }
        if (BoardText.fits(board)) {
            BoardText.draw(out, board, marks);
        }
    }

    @Override
    public void draw(Svg svg) {
        String title = meeting == null
                ? "The knights cannot meet"
                : "Meet on " + Notation.name(board, meeting.square()) + " in " + Text.count(meeting.steps(), "move");
        BoardPicture picture = BoardPicture.begin(
                svg, board, title, Text.count(knights.size(), "knight") + " on the " + board.size() + " board.");
        if (meeting != null) {
            picture.goal(meeting.square());
            for (int knight = 0; knight < knights.size(); knight++) {
                LongList path = meeting.paths().get(knight).path();
                picture.trail(path.longStream(), colour(knight), 0.07);
                for (int step = 1; step < path.size() - 1; step++) {
                    picture.disc(path.getLong(step), colour(knight), 0.2, step);
                }
            }
            picture.disc(meeting.square(), Svg.GREEN, 0.16, "");
        }
        for (int knight = 0; knight < knights.size(); knight++) {
            picture.knight(knights.getLong(knight), colour(knight));
        }
    }

    private static String colour(int knight) {
        return COLOURS.get(knight % COLOURS.size());
    }
}
