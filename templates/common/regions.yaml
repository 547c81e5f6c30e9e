# Where things go, in points. Templates use these as `regions.NAME`.
#
#   in                          The region that it lies in. Otherwise it is the whole face or page
#   left, right, top, bottom    How far from that edge, or the name of the region that it touches there
#   width, height               With neither edge given, it is centred
#   tall, short                 Its height on cards as long as tarot ones, and on those as short as mini ones
#   widest                      On a card that would make it wider than this, it keeps to the middle
#
# A region can name only those above it.

# A face has 9 pt of bleed all round, and text stays a further 9 pt inside the cut.
card:
  # The front. The head grows for a long name.
  head: {top: 0, height: 51, short: 44}
  title: {in: head, left: 18, right: 46, top: 18, bottom: 3}
  wide_title: {in: head, left: 18, right: 18, top: 18, bottom: 3}  # where there is no badge
  logo: {left: 17, top: 19, width: 36, height: 26, short: 20}
  badge: {right: 16, top: 18.5, width: 26, height: 26, short: 23}
  foot: {bottom: 0, height: 51, short: 49}
  figures: {in: foot, left: 18, right: 18, top: 3.5, height: 29, short: 28.5}
  panel: {left: 18, right: 18, bottom: foot, height: 58, tall: 80, short: 44, widest: 200}
  plan: {in: panel, bottom: 1}
  arcs: {in: panel, top: 3.5, bottom: 3.5}
  art: {top: head, bottom: panel}
  revision: {in: art, right: 17, bottom: 2.1, width: 31, height: 6.9}
  numbered_revision: {in: art, right: 17, bottom: 2.1, width: 54, height: 6.9}
  strong_tag: {in: art, left: 17, bottom: 2.1, width: 42, height: 9}
  emblem: {in: art, right: 16, top: 3, width: 22, height: 22}
  copy_number: {right: 19.5, top: 54, width: 19, height: 19}
  plain_tag: {in: art, left: 17, top: 3, width: 50, height: 9}

  # Some kinds of card take one of these as their panel. The last two grow to hold their boxes or words.
  low_panel: {left: 18, right: 18, bottom: foot, height: 52, tall: 72, short: 42, widest: 200}
  arcs_panel: {left: 18, right: 18, bottom: foot, height: 68, tall: 88, short: 60, widest: 200}
  track_panel: {left: 18, right: 18, bottom: foot, height: 17, widest: 174}
  text_panel: {left: 18, right: 18, bottom: foot, height: 1}

  # The back, and each further face.
  back_head: {top: 0, height: 36}
  back_title: {in: back_head, left: 18, right: 49, top: 18, bottom: 1}
  back_emblem: {left: 17, top: 18, width: 16, height: 16}
  back_logo: {left: 17, top: 18, width: 24, height: 15}
  numbered_title: {in: back_head, left: 18, right: 62, top: 18, bottom: 1}
  corner: {right: 18, top: 18, width: 70, height: 14}
  back: {top: back_head}
  text: {in: back, left: 18, right: 18, top: 4, bottom: 18}
  ruling: {in: text, top: 14}
  spare_ruling: {left: 18, right: 18, top: 160, bottom: 18}

  # The back of a card whose front says everything.
  reverse_border: {left: 16, right: 16, top: 16, bottom: 16}
  reverse_picture: {left: 22, right: 22, top: 50, bottom: 50}
  reverse_label: {left: 30, right: 30, bottom: 26, height: 22}

# Below its band a sheet flows down the page, so there only sizes and the gaps between columns count.
sheet:
  text: {left: 32, right: 32, top: 30, bottom: 30}
  band: {in: text, top: 0, height: 52}
  badge: {in: band, left: 8, top: 7, width: 38, height: 38}
  emblem: {in: band, left: 49, top: 8, width: 36, height: 36}
  name: {in: band, left: 52, right: 6, top: 3, height: 46}
  last_figure: {in: band, right: 0, top: 8, width: 58, height: 37}
  ruling: {in: text, height: 660}

  gutter: {in: text, width: 16}
  left_half: {in: text, right: gutter}
  right_half: {in: text, left: gutter}

  portrait: {in: text, left: 0, width: 196, height: 128}
  plan: {in: text, left: 208, height: 130}
  wide_portrait: {in: text, left: 0, width: 212, height: 132}
  narrow_plan: {in: text, left: 224, height: 132}
  tall_portrait: {in: text, left: 0, width: 212, height: 150}
  arcs: {in: text, left: 224, height: 138}
  wear: {in: text, left: 0, width: 268}
  effects: {in: text, left: 284}
  wind_log: {in: left_half, left: 102}

  # A kit's briefing and rosters.
  diagram: {in: text, left: 0, width: 360, height: 400}
  likeness: {in: text, left: 0, width: 66, height: 40}

  # A track with a name or a small picture before it.
  margin: {in: text, left: 0, width: 84}
  thumbnail: {in: margin, right: 10}
  track: {in: text, left: margin}
  track_emblem: {in: text, right: 0, width: 17, height: 17}

  # Calidar's sheet.
  speeds: {in: text, left: 0, width: 322}
  bonuses: {in: text, left: 334}
  armament: {in: text}
  log: {in: text, left: 0, width: 236}
  boarding: {in: text, left: 244}

# What differs on the sheet of a small vessel, which shares its page. Templates use these as `regions.small.NAME`.
small_sheet:
  text: {left: 20, right: 20, top: 22, bottom: 22}
  band: {in: text, top: 0, height: 36}
  badge: {in: band, left: 10, top: 2, width: 32, height: 32}
  emblem: {in: band, left: 51, top: 3, width: 30, height: 30}
  name: {in: band, left: 52, right: 6, top: -1, height: 36}
  last_figure: {in: band, right: 0, top: 2.5, width: 58, height: 32}
  gutter: {in: text, width: 10}
  portrait: {in: right_half, left: 0, width: 92, height: 64}
  plan: {in: right_half, left: 96, height: 64}
  tall_portrait: {in: text, left: 0, width: 104, height: 90}
  arcs: {in: text, left: 110, width: 196, height: 90}
  beside_portrait: {in: text, left: 114}
  beside_arcs: {in: text, left: 316}
  wear: {in: text, left: 0, width: 306}
  effects: {in: text, left: 316}
  armament: {in: text, left: 0, right: 174}
  bonuses: {in: text, right: 0, width: 167}
