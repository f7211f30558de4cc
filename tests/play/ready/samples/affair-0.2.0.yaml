affair_format: 1
name: A library has wandered into the orchard
notes: 'Secret: it only wants to go home.'
scenes:
- name: 'Secret: lanterns going out'
  place: The Lantern Orchards
  cast:
  - An overdue dragon
  - Odile Fauré
  faces: An overdue dragon
  handouts:
  - 'Secret: a note on a twig'
  notes: 'Secret: the trees go dark row by row, towards [[The Leaning Lighthouse]]. [[Odile Fauré]] is out in her
    nightgown, **not** looking surprised.'
- name: 'Secret: up the stairs'
  place: The ninth landing
  cast:
  - 'Secret: the brooms'
  faces: 'Secret: the brooms'
  clocks:
  - name: 'Secret: the last lantern gutters'
  notes: 'Secret: there is one more landing than there was this morning.'
- name: 'Secret: a voice in the well'
  position: desperate
  cast:
  - 'Secret: the Root Duchess'
  - Odile Fauré
  faces: 'Secret: the Root Duchess'
  notes: 'Secret: she would rather bargain.'
people:
- name: Odile Fauré
  text: |-
    Keeps the bees, and the keys to [[the leaning lighthouse]]. She came over from [[Honeycombe]] in [[Game session 1]].

    > Never thank a bee. It only encourages them.

    She will not talk about [[the Drowned Orchard]].
  gm_text: |-
    Secret: she was a princess once, and gave up her crown to keep the well shut.

    Secret: the bees carry her letters to the [[Noble Traders]]. She thinks that they are only recipes.
  tags:
  - home
  - bees
  pictures:
  - file: picture-1
  title: Keeper of bees and keys
  wants: To be asked nothing about the old days
  tier: '1'
  home: The Leaning Lighthouse
- name: 'Secret: the Root Duchess'
  text: She lives under the well.
  tier: '3'
places:
- name: The Leaning Lighthouse
  text: |-
    The castle of [[Lanternfall]], forty miles from any sea. It leans a little further after each [[Chaos|chaotic]] week.

    ## Who lives where
    - **The lamp room:** [[Wren]], who says that she sleeps better with the light on
    - **The cellar:** the [[Lamplighters]], and their ladders
    - **The ninth landing:** nobody. We think.

    [[Bramble]] wants to [[Build the glasshouse|build a glasshouse]] against the sunny side.
  tags:
  - home
  within: The Lantern Orchards
- name: The Lantern Orchards
  text: Row on row of [[Lantern trees]], down to the border shields.
- name: The ninth landing
  text: It is swept daily. Nobody sweeps it.
  within: The Leaning Lighthouse
lore:
- name: 'Secret: a note on a twig'
  text: 'Secret: *Gone to borrow the light. Back by the next new moon. Do not water anything.*'
threats:
- name: An overdue dragon
- name: 'Secret: the brooms'
  tier: '1'
clocks:
- name: Find the way through
  segments: 12
  kind: friendly
- name: Alarm
  segments: 6
secrets:
- 'Secret: the lanterns are not being put out. They are being picked.'
- 'Secret: Odile has a key to a door that is not there yet.'
- 'Secret: every root in the orchard points at the well.'
rewards:
- name: 'Secret: a hoard of moon silver'
  treasure: '2'
pictures:
  "picture-1": UklGRooSAABXRUJQVlA4IH4SAABwegCdASqQAZABPmEulUgkIiIhIfB5aIAMCWdu/nD/sydTqxv5R4quo2N80+8AfoBRVzghgGliNH/I7Wz6Hvv8L7A99b0PZfnKPo/6L1dfoz2D/1a/W/1r/1092X7nfhn8DP2Q9ar8gPeL/p/UA/0XVCehv5zX/n9ob9w/3SzGzzj/s+4bzdrV4hdufsJlXoAPAjmifgDBOar5FdQnpBfuX7Ln7VVgxu4SnH5h+YeH0cz+FN6RWNiXxArfPGWYebWhNsacTicTicTicTiKJJ/pGLP+U6JuuThuyOpQ0/EPNrQm2NOJxOJLB22M64Qdf+Q2fP7k+cS1JtaE2xpxOJxFIEXQm7VZtb5kUcyK50DlbESiUSiUSeEFNoSshsNdzRiZis+tb54yzDzUt3Wk1Azrc13DDxRXqbWxINuk0ep6v1DTdN0kuw+kz+M7MhuptPMtwAi5CJRKJREfODN//kn39WtcUHiR1wTCPmh2zfXXBi3JqUNbj1e/vZWm26zNQoQnE4i+7+8ML6MQQiMo6WcQSvPGWYeRQtBlLg1sKm/1XGa0mBoobDNDKtY2mFDLHQ7cce6qj7w/Dk0kR/+cqu4V39pRFERyYKAenSMow1/AdffILbXrOGO5Zhh2Msw8111aKv1GIGoIHfpRC0sueor5DPXlpKNq4JzDza0JqquN/6qokUcTibld+RXEAhXqzDza0IsQwWjVNSAIDi8uPjy8SqCvLMLevLBTsWDfYGxoQuRpNUSxa1vnjLLs8sAkVMJz444TIk1Qp6zU4raYQTCpXCEVhEbCH2qLv2thja0JtbpXEyBHrnvK32msNt4pNkqcqyzK38vxJzUcTA5EIwDDDc2sA5V8JseYKt88ZZh5CWrCUisNKY8ajg6SCWg273IiHv1SqfXo5DX4KIMRn9yZMSevpZubY04nE4kBBJEsbc/lN9JTsaQODcl3uG+T9ospmPkJqEPluz03cyvoobDYbDYZgXgLGJshxPwHi1nExZJ9Mk8bP/9smL3ftZzg0VDwXrQm2NOJxOJSc7D315nW6meReYshhrTgywGnhoobDYbDYa8Fmqc3Vi13/bUvu/dgokO5Pb4Pg8aMMTkzYHukRqgeAN3MRKJRKJRKI3gY9Af8efhUw/ozlsoYtjZ8WckI84lwWmLIkaozUWdWGw2Gw1+gZ4T6oWocbCjCUrTBEtPLizGvGOs63kkVdT1rfPGEPpBEZM7JwiTzoIIe2BS04qo6jmJwi4CIzQ4K8YutCbY0XgDNA7zwY2GvYmPD1Qn+GuNkGK2IlEShq1LUeGihsNhsNhiL3nxHuuAAAP7+bdno25i1Jg60Gf6raHIIYIR5HGhyCGCEeRxocghghHkcaHIIYIR5HGhyB+cTCaRmfADGsK0oTO0IP1Tnjk6zSh0BT+JLN27IiJEvX9hXC/826Whh3rJisouubIAeUn93Vcea5TO3etE8Pix3PQQ3GciYmD4y+HMj2As+h1Jy+QL7BTBkXY+9TH4vXPjkQ2UzU6p7I+oIba48QZIBhvhwN5c1beRAe7A6GV38C0BPDe8J6VV7JoYPVjr7seAtdr2xL6DyJAfU1vU9LItr/dTRIep4/4a4x9eyOhzjPkYq8/zTv4TtC0bELyWNfA1V0nOXLxsoD9exzPO0oi23S+YfsnZm5oLjvdmSjRDMzbWOIwDnLZfrPpnMG9JWe35FOK1hbjmVeoiVRJPtgo7yfUlkoyL5d4HfN9rOvqAoGnVf/jqD4hEpWJADAS10hHIteS1/8PmrOrIilKUcz2j/s5l8Y7e3pih5gMM4rKBKzHweUKIdzxdidCb9bF2sZ/bJc/nuKNxlHt3T59+KAUSKcBYcLTxBC70F6jlvXnEfzzWkXtwSPtkLvyJrsoz6paEYSnz16heRdozRRbwYwVZ+LgzLmsbo2XCT2yiZr/koQgX0dOrALacP+v7bhbf/YmvSFP6IGBcbAuBpvUbutRbBVrIsEVh52N/yixcaxEb2q148YhPkMk07ujFu8al7ZTYDfgRZFy29rZ7a83xSVqxWYsHLqJH9+/PlT1GhLtk+aHHqA3e1toPx3aQA6WHIXjauQlKbTH9UWC2UkZ2VixA00y7o9iCQLVfEfUqgsk6rqEbgpRgk8/Uo77yey/qkoSyqYuCVj0nn5NcyArDHxgTuKs6dkUTzc8ynZ/U/PXpYdCPFGNtzPsbDehInN66uZNyJXv8puv0cv9eLrq/5aPz1a2WMaFT2rjpwE0eWPIDGZi5py0Dk/7N50PP+AIkbZgoNT7scvwpTGszEF8OKMpRTBlTcTX6DoAwfQDC4TYeZcqZBgaY2n1G+6i+5nOHF/p1kZ9Zr0bVx8p66uZQyA/6CkcsVXr7OVcs0XfQ3Cu88WVRzPB00UM438WdNHoHxKJR4QPc3qQgIrlC9RjbjMPxtco7Qm7Y2du1mJEO9+LaBJfi4Dfb4NUDw9wWht37VOAsl8XLWx+2Iwfc/Gd7mIMPI9Ix0mCOmnkgqRcj9bpGWXMEecYcc8mqkzrtewSN7ccM4I1hH/T5ZKQrkA+LaZs2EDsi17AkcDBS1P8J2723/ks/Bh23nxwyLGXxmGzcJoSW+1VBrDKsHogFuG9InkxNxSxcCoSU4SFuLG7l389EsjyOcPM0x+ji2GF5f+JqO+ed1XzrysF6xDvv2op0mOegQQPsblgQU4Dq/Zjn8dD7QB6jkmKvdYwzy4v8KH8I2MPu5zzZT61FjKXlu9HBVr7fcGmu7RBZi1u9Q80qxZ1YudMB2lIEhDIzVGwZ4X0gB6t8uiMjHLA5rQWvq3yKeR20Sd9Ug0ocg7Sj0OFST9X1FU6qACLd+5Xhj9iQsLz0W5ZZSeq/IiHBzqrQZH6rONC9eeBsNIVet86J27wtM2hYof4bdERKeOc5Ou/RLZdUr7y3s/57Mqmdhc+fUu2u4nOy3oIn1vqwzUpfFFjCaHZZVUkRktbaI+9BRKCORvRFroxvKYJ5mw4tsCC7A/i53+0RSnCR7sxuiYkVCwJGqPpcW+pIvR6PUHLGwVohGZiD7IgbJ4FLzU4liBIk5sssuqByX0lFWgjsNzUieQsG/KQAQ9ECV7I4/UNTiF0tsfnSxLIWxWp8+oUQAIHOmS11d4h6oJR5liMO2LkJu2EXLTZu7r11XJ4Zr7Pxa1c7sGfw0d+bBA5qViM+fMmBTvOfmzyYo1uMRd7/LVXlXPicf5xhBiig33tK3ldXm7V22DtthcQUGJKR9F955FP7rZZWIxDkfJxWbBgLfNEfbp/G+znGwjd5hqn4hDYAwxGviO3rtXMYpjxXvJAxfwKf4M6Iy96/u4g1MD7dGhubo3RbFqrOX/kBdWe0AJ5of8Hr+3DNKDm7nt4LkzUvHwiSnFRoJOJZiMqiaupYSmuoA6+RjS73yEtBcPtaixwKODyz36mKeYGzmzNNnb2jZl6LooQVBSL974dzaqrwt98WNk6DtbAlF4Id0eKYKxZzn3u7G9wrbh00joROWV9tcmJF4GU/1KfPHLqgThGpmqp8vF9Qyyiegq8cTT8wjU9vvG+l4VNPUXpX/tCGGc9ROu4ZausvfE9Z51opn4H+p47W5yeWrOLu50vnL2Rva/4I3yz9P04ePHc0o6TUxHX0GOy2MHuMz8zNbFyqwxPVVfDGbA02Y712wOJuGXwzb8dIt6GlbJ5v/YilVWnzElcrJw2PlYaqUfjDBLEAiqGx5tipDtpC/TXmPHfd0aHc4tcwODdd9YziBbdbtHlyrcxwz/urYMYXzrVRjlEB63FbfZsCEFlbPi/Owq1xo6rK0FdUhUY8exK4C3vIsIDCZT0Ms5YmQL/EqAAYUzC0rsyNjHFW8/v//MsWBqASvAZNtKSMlul68crrXBeub812zyvuafkJ7jSE3vHCkrUnm3gNxulRqrX2IbCuhPaTv7CFwWgBD9fcY9/RFeVrLooVY+sJl1fdeo1yCSCWKwkCUxz/ciOhvmSVVU8ype01eL8aRY5HzE63dGu8gxo79NDijSNIM0FjP1u6I/NRZI8ACsC8eA63rlM2aE2B70hGoKKzRodWFOkT0xMQxA4BkdYwJ7YQ3kqd6JmAEYtydtBqlGNACK2ZPb0CmbPithw6IBJJZBn6oSXBmAqnk6mPLp12MDW4MtqdHYXXS3L/aCFZIna7YeX4PlEB7xTvbX9/SFfT6u6d4UcpWAULJh4NGllQsH5t0RD6TLwE6oE9ss09CUNTyWhoJOZv+IwgtVszoE2PhEzTaJ5eCwz6scC9l5GPy+GVaSSdFwM4ha48AtRyJA3oCpg1GZRSC+sm3n7fPkahs1dxHgv4IxgaOa+SE6LIs05UJRJ281Rve+1O8sZenVizi/DgVQYscIo5egrpE4Kzxj3IlPnQ/lJt+BcCgDKP1VuTo5ERC2vaZWckE9vat7Lbrkkz/iHO/T/iBFRGe16rOcGek7uj5fy8/T67aCMFamM2UDqw5dXvJtqQp2guheiUB0U5nmykyirQzF3IvR1cWnnvCyUP908a0mMQCuLTZdPcAn0kZUqu6yIHky4090CySqwfIGECFC93U0WGLJrQTUr4+kUnZV53vluQN0HwKyRajuhRB6M1Mcc5RtHauoCgoGJacQ/D30BzDsdbvULWBO59mKUMklvNzUFB1dA4FtS+cZRAg9qKP1GPAl+5sqviWO591mBRTsjaFLYLE8szgjnsqcgVw6AkYCmnZYcX75ukYyBnzcRBIjf1OJArnyVNB5fT9JP1AbYAnIGWmNN+XBUnZEHnnVD5EVjqDlGGpcTtrvX47PY7O5phzWzUsx2sTRDMbZ2VCS6rSEGkVjgRczAGPq6XwXQmeuV03eS8oZajAapjja6uGJtwKOiIAdDYTAuiRpehkWJExyrVHvd6maAAAPQs6LXy5ydg67WpqoDx4YVXXjuHrCIU48MUGHWgUXO5Agvc24nqyIoV36t9aFpflYJnY81Zuemds4kMgM2fZR0uvxADxjvH/E5/fy9V/VBvv+0rtvYviTd19q7NOrV9NltsANAEeuVtxv9D+fR4ACVZc2bng0eHhkCeGDEPeE56KZ8qi4KqrlkqWrDRerhj2aHiMTZKpZ94DQ6PYYgpdUBGssGQfbq5lH/uh4coL8ZfQBUC5hnAMty2A7sBVHCSuYi7pUBfbQL6ASYrwZGf9OIahpMErtKI4T3Saw87uAMdhSUW7KTvqj2WtAjs6KdgVrFFnONrHfImTmB4Zz9R+WRPIomnbIVZU7/8AHp+oz4J2gRP+M359vf8VvD4hKzOg7LpxMaz5+22J1lLFAENqseFRo+1LVIQXTp0WdeT35qjXjvBxPr9ozV62nN13AO1yvH/9hjMyLAAJTeZzAdfFQdq3N5HvGkF3xhT5xnJREmkBfpbbPkxxYjwY0z//D55MJfCOkP6TqSU2f37qT8ZgdmQTYMFAOtAhU+Oa9f59SloXpffagZAAMKHLOVIJx68Wo9qjcT1r2yIBLfSRTFehXTegzJvLafsk1nqrZiX69OP6hEHjra4Yoe1O9faAFn5o7Ht6ACEwNU4ACt+DbxGnxUwLvDUHkzlnZINfSdSc9drd2hX/zawUQ0L1ZM5wMgh92PMnzXIl7iiHWaS3ugBoR043mC1u7zi05xkt1R4gKlrGOaVJGG1l75EDx4m8Pf9n2oNqdkqydZsiIGZWnaw7OTdWMBH2h4HoIPAgNzBVzAQD0gW8l/Sn8/ldhyXhfD77mrZ6ENwh4oFIKxfvm9WFyraNLN+v0dGM/roG/Tl8VVDR4QWDDll69TK9vmXn7+90/833q7F/OIrONNUXDJ/Skz2PVRMpKnsS5hijCe30/f20p6HuR6dS6a5oNW6LHVKKKe8KRtJax+xDr3v3GmpdKDAuN3Q2beP76QI0CCd7gj17qnOtgJso2qdZurEHYepkDUzW+1GnB75d6rAl9V9wp5pUVv+xagjINqieOhuDuTRHjqba22JoXjcXrcOAA4VdoiEN0NtaZbETCWwstpJs84FXvEXewpk+N4v8AxwjN9m6uFs84Ppq1v+7jG4UYGGBle4DxKp7LkkgYGSCELVysrngFeVhL/HCX6UrsoRTt8FNWu/na7JkPMOjFDqxrqlUNzeZ7C04U8yUhfNDX5UajpfJ0T4L2w8uI6yazxtfgxVwqndX13d+ZT5hkpGGs90DfkZZTS4IcE2HWETwrOfU0JuPHzyf5hj9AMHzRaL0gO5HCWEAV5U0wmhGE8OsJI95l5Y/cnbV87L3MJij+SNY2FcYv9wJCVRHK62TFQpUU97sS+22+atADGHWA1lF8OjTHPDPCabnOLaAAAA=
