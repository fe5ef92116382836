"""Pictures of mazes, as generators draw them and as people save them."""

import io
from dataclasses import replace

import notations
import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps
from test_formats import walled, with_gaps

from visualizer import Problem, solve
from visualizer.formats import Hints, Unsure, read
from visualizer.generate import generate


def saved(image, form="PNG"):
    image.save(stream := io.BytesIO(), form)
    return stream.getvalue()


def picture(maze, scale):
    return Image.open(io.BytesIO(notations.png(maze, scale, "RGB")))


@pytest.mark.parametrize("form", ["PNG", "BMP", "GIF", "JPEG", "WEBP"])
def test_pictures_of_every_form_with_either_colour_for_the_wall(form):
    for seed in range(8):
        maze = with_gaps(walled(seed))
        image = picture(maze, 10)
        assert read(saved(image, form)).maze == maze
        assert read(saved(image.point(lambda value: 255 - value), form)).maze == maze
        assert read(saved(image.resize((143, 117), Image.Resampling.BICUBIC), form)).maze == maze

        closed = replace(walled(seed), start=(7, 9), exit=(1, 1))
        image = picture(closed, 16)
        for (row, col), colour in ((closed.start, "#0c0"), (closed.exit, "red")):
            ImageDraw.Draw(image).ellipse((16 * col + 3, 16 * row + 3, 16 * col + 12, 16 * row + 12), colour)
        assert read(saved(image, form)).maze == closed


def test_thin_white_walls_on_black_are_read():
    maze = with_gaps(walled(3, kind="winding"))
    image = Image.open(io.BytesIO(notations.line_drawing(maze, 20, 2)))
    assert read(saved(image.point(lambda value: 255 - value))).maze == maze


@pytest.mark.parametrize("corners", [3, 6, 60])
def test_a_maze_that_is_not_on_a_square_grid_is_refused(corners):
    image = Image.new("L", (300, 300), 255)
    for radius in range(30, 150, 14):
        ImageDraw.Draw(image).regular_polygon((150, 150, radius), corners, outline=0, width=2)
    with pytest.raises(Problem, match="Round, hexagonal and triangular"):
        read(saved(image))


def test_a_drawn_route_is_refused():
    image = picture(with_gaps(walled(1)), 10)
    pixels = np.array(image)
    pixels[14:16, 10:100] = (255, 0, 0)
    with pytest.raises(Problem, match="more colour"):
        read(saved(Image.fromarray(pixels)))


def test_a_blurred_drawing_is_not_read_as_a_pixel_a_cell():
    image = Image.open(io.BytesIO(notations.line_drawing(generate(61, 61), 20, 2)))
    with pytest.raises(Problem, match="blurred"):
        read(saved(image.convert("L").resize((157, 157), Image.Resampling.LANCZOS)))


def test_a_picture_whose_outer_wall_is_half_as_thick():
    maze = with_gaps(walled(3, kind="winding"))
    rows, cols = ([2, *[6, 4] * (side // 2 - 1), 6, 2] for side in (maze.rows, maze.cols))
    pixels = np.repeat(np.repeat(255 - 255 * np.array(maze.grid(), np.uint8), rows, 0), cols, 1)
    assert read(saved(Image.fromarray(pixels))).maze == maze


def drawing(maze, pitch=20, width=2):
    return Image.open(io.BytesIO(notations.line_drawing(maze, pitch, width))).convert("RGB")


def test_a_caption_beside_the_maze_is_left_out():
    maze = with_gaps(walled(4, 11, 15, "winding"))
    image = drawing(maze)
    page = Image.new("RGB", (image.width + 60, image.height + 80), "white")
    page.paste(image, (30, 40))
    ImageDraw.Draw(page).text((50, 10), "Find the way", "black")
    assert read(saved(page, "JPEG")).maze == maze


def test_a_resized_or_cut_drawing_is_read_rightly_or_refused():
    read_rightly = 0
    for seed in range(60):
        maze = with_gaps(walled(seed, 11, 15, "winding"))
        image = drawing(maze, 24, 1 + seed % 4)
        size = [side * (55 + seed) // 100 for side in image.size]
        cut = image.crop((0, 0, image.width - 20 - seed % 30, image.height - 20))
        for copy in (image.resize(size, Image.Resampling.LANCZOS), cut):
            try:
                assert read(saved(copy)).maze == maze, seed
                read_rightly += 1
            except Unsure as doubt:
                assert doubt.draft.maze.walls == maze.walls, seed
            except Problem:
                pass
    assert read_rightly > 30


def test_tiles_with_a_route_in_them_run_from_red_to_green():
    for seed in range(10):
        maze = generate(7, 11, "loops", seed)
        colours = dict.fromkeys(solve(maze).route, (220, 230, 110)) | {maze.start: "red", maze.exit: (0, 170, 30)}
        image = Image.new("RGB", (30 * maze.cols, 30 * maze.rows))
        for row, col in np.ndindex(maze.rows, maze.cols):
            colour = colours.get((row, col), "#eef" if maze.is_open((row, col)) else "#282828")
            ImageDraw.Draw(image).rectangle((30 * col + 2, 30 * row + 2, 30 * col + 28, 30 * row + 28), colour)
        assert read(saved(image)).maze == maze
        ImageDraw.floodfill(image, (30 * maze.exit[1] + 9, 30 * maze.exit[0] + 9), (200, 200, 255))
        with pytest.raises(Unsure, match="No start or exit"):
            read(saved(image))


def test_a_pixel_a_cell_with_one_box_in_it_is_no_lattice():
    image = Image.new("L", (40, 40), 255)
    for box in ((0, 0, 39, 39), (5, 10, 24, 29)):
        ImageDraw.Draw(image).rectangle(box, outline=0)
    with pytest.raises(Unsure) as doubt:
        read(saved(image))
    assert doubt.value.draft.maze.rows == 40


@pytest.mark.parametrize("pitch", [20, 200])
def test_ruled_lines_or_a_frame_alone_are_no_maze(pitch):
    image = Image.new("L", (201, 201), 255)
    for at in range(0, 201, pitch):
        ImageDraw.Draw(image).rectangle((0, 0, at, 200), outline=0)
        ImageDraw.Draw(image).rectangle((0, 0, 200, at), outline=0)
    with pytest.raises(Problem, match="No maze"):
        read(saved(image))


@pytest.mark.parametrize("colours", [("blue", "#0c0"), ("#0c0", "blue")])
def test_of_a_green_and_a_blue_spot_the_upper_left_is_the_start(colours):
    maze = walled(1)
    image = picture(maze, 16)
    for (row, col), colour in zip((maze.start, maze.exit), colours, strict=True):
        ImageDraw.Draw(image).ellipse((16 * col + 3, 16 * row + 3, 16 * col + 12, 16 * row + 12), colour)
    assert read(saved(image)).maze == maze
    assert f"the {colours[0].replace('#0c0', 'green')} spot is the start" in read(saved(image)).account


def test_a_spot_in_the_margin_is_not_moved_onto_the_maze():
    image = Image.new("RGB", (20, 20), "white")
    ImageDraw.Draw(image).rectangle((5, 5, 15, 15), outline="black")
    ImageDraw.Draw(image).rectangle((5, 5, 7, 8), fill="black")
    image.putpixel((4, 7), (0, 0, 255))
    image.putpixel((4, 12), (255, 0, 0))
    maze = read(saved(image), Hints(wall="white")).maze
    assert (maze.start, maze.exit) == ((7, 4), (12, 4))


def test_white_walls_with_black_padding_are_a_question():
    maze = with_gaps(walled(2, kind="winding"))
    image = Image.new("RGB", (maze.cols + 1, maze.rows + 1))
    image.paste(picture(maze, 1).point(lambda value: 255 - value))
    with pytest.raises(Unsure, match="Either colour"):
        read(saved(image))


@pytest.mark.parametrize("margin", [20, 33])
def test_a_frame_that_touches_no_wall_is_not_the_outer_wall(margin):
    maze = with_gaps(walled(3, kind="winding"))
    drawing = Image.open(io.BytesIO(notations.line_drawing(maze, 20, 2))).convert("L")
    drawing = drawing.crop(ImageOps.invert(drawing).getbbox())
    assert read(saved(ImageOps.expand(ImageOps.expand(drawing, margin - 2, "white"), 2, "black"))).maze == maze


def test_spots_of_several_cells_do_not_hide_that_the_dark_cells_are_the_floor():
    maze = generate(31, 31, "winding", 4)
    image = picture(maze, 1).point(lambda value: 255 - value)
    ImageDraw.Draw(image).rectangle((0, 0, 2, 2), "#0f0")
    ImageDraw.Draw(image).rectangle((28, 28, 30, 30), "red")
    with pytest.raises(Unsure, match="Either colour"):
        read(saved(image))
    assert solve(read(saved(image), Hints(wall="white")).maze).found


def test_a_grey_block_is_taken_for_neither_wall_nor_floor():
    image = picture(with_gaps(walled(2)), 12)
    ImageDraw.Draw(image).rectangle((12, 12, 23, 23), "#666")
    with pytest.raises(Problem, match="more colour"):
        read(saved(image))


def test_white_walls_on_a_clear_ground_do_not_vanish():
    maze = with_gaps(walled(2))
    image = Image.new("RGBA", picture(maze, 8).size, "white")
    image.putalpha(ImageOps.invert(picture(maze, 8).convert("L")))
    assert read(saved(image)).maze == maze


def test_a_pictures_ends_are_named_by_colour_alone():
    maze = walled(1)
    image = picture(maze, 16)
    for (row, col), colour in zip((maze.start, maze.exit), ("red", "#0c0"), strict=True):
        ImageDraw.Draw(image).ellipse((16 * col + 3, 16 * row + 3, 16 * col + 12, 16 * row + 12), colour)
    assert "S is" not in read(saved(image)).account


def test_a_coloured_spot_on_a_blank_picture_is_no_wall():
    image = Image.new("RGB", (30, 30), "white")
    image.putpixel((3, 3), (0, 255, 0))
    image.putpixel((20, 22), (255, 0, 0))
    with pytest.raises(Problem, match="No maze"):
        read(saved(image))
