page_title = { $page } · zen2play
home_link = zen2play, ana sayfa
home_heading = Taş oyunları, huzur içinde
home_lead = Üç taşını bir çizgiye dizip üçlü yap: her üçlü rakibin bir taşını alır, iki taşı kalan kaybeder.
play = Oyna
two_players = Bu ekranda iki kişi
in_progress = Sürüyor. Rakip: { $opponent }, hamle { $number }.
step_place = 1. Diz
step_place_text = Sırayla boş bir noktaya taş koyun.
step_mill = 2. Üçlü yap
step_mill_text = Bir çizgideki üç taş rakibin bir taşını alır.
step_move = 3. Oynat
step_move_text = Hepsi dizilince çizgiler boyunca ilerleyin.
step_win = 4. Kazan
step_win_text = Rakibini iki taşla ya da hamlesiz bırak.
home_history = Eski bir oyun
home_history_text = Tahtaları Avrupa’nın her yerinde manastır sıralarına ve kale duvarlarına kazınmıştır. Almanya’da Mühle, İngiltere’de Morris diye bilinir; Güney Afrika’da akrabası Morabaraba oynanır.
home_offline = Ücretsiz, hesap gerekmez. Bir kez açtıktan sonra internetsiz de çalışır; tarayıcı menüsünden ana ekranına ekleyebilirsin.
play_now = Hemen oyna
continue_game = Devam et
picture_of = Bir { $game } oyunu
not_found = Böyle bir sayfa yok
choose_a_game = Oyun seç
close = Kapat

game_name =
    { $game ->
        [twelve] On İki Taş
        [three] Üç Taş
       *[other] Dokuz Taş
    }
game_summary =
    { $game ->
        [twelve] En çetini: on ikişer Asker ve çapraz çizgiler.
        [three] Bir dakikada öğrenilir: ilk üçlüyü yapan kazanır.
       *[other] Klasik oyun; Nine Men’s Morris ve Mühle adlarıyla da bilinir.
    }
side_first =
    { $game ->
        [twelve] Mor
       *[other] Beyaz
    }
side_second =
    { $game ->
        [twelve] Yeşil
       *[other] Siyah
    }
stage_placing = Dizme
stage_sliding = Sürme
stage_flying = Uçma

level_easy = Kolay
level_medium = Orta
level_hard = Zor
level_number = Seviye { $number }
all_levels = Tüm seviyeler
level_option = { $name }{ "\u000A" }({ $difficulty })
computer_note = Bilgisayar · { $difficulty }
you = Sen
zen_unavailable = Zen yüklenemedi. Yeniden deneniyor…
zen_unsupported = Bu tarayıcı Zen için çok eski. Yine de burada ya da çevrim içi bir arkadaşınla oynayabilirsin.

new_game = Yeni oyun
new_game_title = Yeni oyun
start_game = Oyunu başlat
play_again = Yine oyna
undo = Geri al
hint = İpucu
opponent = Rakip
computer = Bilgisayar
friend = Arkadaş
difficulty = Zorluk
computer_level = Bilgisayarın seviyesi
mode = Oyun biçimi
mode_match = Maç
mode_practice = Alıştırma
mode_match_text = Bilgisayara karşı, saatli. Her hamle kesindir.
mode_practice_text = Saat yok; geri alma ve ipucu var.
your_colour = Rengin
side_moves_first = { $side } (önce oynar)
time_each = Oyuncu başına süre
minutes = { $count } dk
resign = Terk et
abort = İptal et
resign_question = Bu oyunu terk ediyor musun?
resign_aborts = Henüz iki taraf da hamle yapmadı; oyun iptal edilir ve sayılmaz.
confirm_resign = Evet, terk et
keep_playing = Oyuna devam
mute = Sesi kapat
unmute = Sesi aç
storage_damaged = Kayıtlı oyunun okunamadı. Olduğu gibi bırakıldı.
storage_unavailable = Bu tarayıcı oyununu kaydedemiyor; sayfa kapanınca oyun kaybolur.
progress_unsaved = Bu tarayıcı ilerlemeni kaydedemiyor; bu sayfa kapanınca kaybolur.

board_label = Tahta. Ok tuşlarıyla ya da adını yazarak bir noktaya git, dokunmak için Enter’a bas.
point_free = boş
point_in_mill = üçlüde
point_held = seçili
point_barred = yasaklı
point_draws = buraya oynamak tekrarla beraberlik getirir
point_repeats = buraya oynamak bir konumu tekrarlar
point_takeable = alınabilir
point_destination = buraya oynanabilir
count_on_board = tahtada { $count }
count_in_hand = elde { $count }
count_won = alınan { $count }
allowance_first_move = ilk hamle
allowance_move = bu hamle
time_is_low = Süren azalıyor.
moves = Hamleler
no_moves_yet = Henüz hamle yok
previous_move = Önceki hamle
next_move = Sonraki hamle
looking_back = Geriye bakış: yarım hamle { $turn } / { $turns }
back_to_game = Oyuna dön
move_placed = { $to }
move_stepped = { $from } noktasından { $to } noktasına
move_taking = { $step }, alınan { $taken }
side_played = { $side } oynadı: { $turn }.

your_turn = Sıra sende · { $stage }
sides_turn = Sıra: { $side } · { $stage }
is_thinking = { $name } düşünüyor…
made_mill = { $name } üçlü yaptı ve { $point } taşını aldı.
mill = Üçlü!
hint_is = İpucu: { $turn }.
turns_left = { $turns } yarım hamle sonra berabere
do_place =
    { $game ->
        [twelve] Boş bir daireye dokun. Üçlü yapan bir Asker alır.
       *[other] Boş bir noktaya dokun. Üçlü yapan bir taş alır.
    }
do_place_to_win = Boş bir noktaya dokun. Üçlü yapan kazanır.
do_slide =
    { $game ->
        [twelve] Çizgi boyunca sürmek için bir Askere dokun ya da sürükle.
       *[other] Çizgi boyunca sürmek için bir taşa dokun ya da sürükle.
    }
do_fly =
    { $game ->
        [twelve] Üç Askerin kaldı: istediğin boş daireye uç.
       *[other] Üç taşın kaldı: istediğin boş noktaya uç.
    }
do_choose_destination =
    { $game ->
        [twelve] Şimdi ışıklı dairelerden birine dokun.
       *[other] Şimdi ışıklı noktalardan birine dokun.
    }
do_capture =
    { $game ->
        [twelve] Işıklı Askerlerden birini al.
       *[other] Işıklı taşlardan birini al.
    }
would_repeat = { $points } hamlesi bir konumu tekrarlar.
would_draw = { $points } hamlesi tekrarla beraberlik getirir.
would_be_barred = { $points } üzerindeki üçlü bu el yasaklı.
refused_game_over = Oyun bitti.
refused_must_place =
    { $game ->
        [twelve] Sürmeden önce bütün Askerlerini dizmelisin.
       *[other] Sürmeden önce bütün taşlarını dizmelisin.
    }
refused_not_own =
    { $game ->
        [twelve] Önce kendi Askerlerinden birini seç.
       *[other] Önce kendi taşlarından birini seç.
    }
refused_stuck =
    { $game ->
        [twelve] Bu Askerin yolu kapalı.
       *[other] Bu taşın yolu kapalı.
    }
refused_occupied =
    { $game ->
        [twelve] Bu daire dolu.
       *[other] Bu nokta dolu.
    }
refused_not_neighbour =
    { $game ->
        [twelve] Asker, çizgi boyunca tek adım gider.
       *[other] Taş, çizgi boyunca tek adım gider.
    }
refused_barred = Yasaklı: bu üçlüyü az önce başka biri için bozdun. Bir el bekle.
refused_not_enemy =
    { $game ->
        [twelve] Rakibin ışıklı Askerlerinden birini al.
       *[other] Rakibin ışıklı taşlarından birini al.
    }
refused_no_mill = Yalnızca üçlü yapan alır.
refused_protected =
    { $game ->
        [twelve] Bu Askeri üçlüsü koruyor. Işıklı olanlardan al.
       *[other] Bu taşı üçlüsü koruyor. Işıklı olanlardan al.
    }

you_win = { $name } karşısında kazandın!
draw_with = { $name } ile berabere
wins = { $name } kazandı
draw = Berabere
abandoned = Oyun iptal edildi
aborted = Oyun iptal edildi
end_two_left =
    { $who ->
        [you] İki { $game ->
            [twelve] Askere
           *[other] taşa
        } düştün.
       *[other] { $name } iki { $game ->
            [twelve] Askere
           *[other] taşa
        } düştü.
    }
end_blocked =
    { $who ->
        [you] Sıkıştın, hamle yapamıyorsun.
       *[other] { $name } sıkıştı, hamle yapamıyor.
    }
end_line =
    { $who ->
        [you] Üçlü yaptın.
       *[other] { $name } üçlü yaptı.
    }
end_full_board = Tahta doldu.
end_repetition = Aynı konum üç kez oluştu.
end_move_limit = İki taraf da { $moves } hamle boyunca taş alamadı.
end_too_long = Oyun { $turns } yarım hamleye ulaştı.
end_resigned =
    { $who ->
        [you] Oyunu terk ettin.
       *[other] { $name } oyunu terk etti.
    }
end_time =
    { $who ->
        [you] Süreyi aştın.
       *[other] { $name } süreyi aştı.
    }
end_move_time =
    { $who ->
        [you] Bir hamle için 2 dakikayı aştın.
       *[other] { $name } bir hamle için 2 dakikayı aştı.
    }
end_agreed = İki oyuncu anlaştı.
end_other = Kayıt, burada bilinmeyen bir nedenle { $score } bitiyor.
end_abandoned = İlk hamle 60 saniye içinde yapılmadı.
end_aborted = İki taraf da hamle yapmadan bitti ve sayılmaz.

rules = Kurallar
rules_of = { $game } kuralları
rule_goal = Amaç
rule_goal_text =
    { $game ->
        [twelve] Rakibini iki Askere düşür ya da hamlesiz bırak.
        [three] Üç taşını aynı çizgiye getir: yatay, dikey ya da köşeden köşeye.
       *[other] Rakibini iki taşa düşür ya da hamlesiz bırak.
    }
rule_placing_text =
    { $game ->
        [twelve] Sırayla, { $count } Askerinizden birini boş bir daireye koyarsınız.
       *[other] Sırayla, { $count } taşınızdan birini boş bir noktaya koyarsınız.
    }
rule_sliding_text =
    { $game ->
        [twelve] Elin boşalınca bir Askeri çizgi boyunca komşu boş daireye sürersin. Pas geçilmez.
       *[other] Elin boşalınca bir taşı çizgi boyunca komşu boş noktaya sürersin. Pas geçilmez.
    }
rule_mill = Üçlüler
rule_mill_text =
    { $game ->
        [twelve] Aynı çizgideki üç Askerin, çapraz da olsa, bir üçlüdür; üçlü yapan rakibin bir Askerini alır. Üçlüdeki Askerler, hepsi üçlülerde olmadıkça güvendedir. Yeniden almak için üçlüyü açıp kapat.
       *[other] Aynı çizgideki üç taşın bir üçlüdür; üçlü yapan rakibin bir taşını alır. Üçlüdeki taşlar, hepsi üçlülerde olmadıkça güvendedir. Yeniden almak için üçlüyü açıp kapat.
    }
rule_flying_text =
    { $game ->
        [twelve] Yalnızca üç Askerin kalınca istediğin boş daireye gidebilirsin.
       *[other] Yalnızca üç taşın kalınca istediğin boş noktaya gidebilirsin.
    }
rule_barred = Yasaklı üçlü
rule_barred_text = Bir hamle bir üçlüyü bozup başka birini yaparsa, bozduğun üçlüyü sonraki elinde hiçbir Askerle yeniden yapamazsın.
rule_draws = Beraberlik
rule_draws_text =
    { $game ->
        [twelve] Tahta dolunca, bir konum üçüncü kez oluşunca ya da bir taraf üç Askere düştükten sonra iki taraf da 10 hamle boyunca Asker almazsa.
        [three] Bir konum üçüncü kez oluşunca.
       *[other] İki taraf da 50 hamle boyunca taş almazsa ya da çevrim içi oyunda anlaşarak.
    }
rule_clocks = Saatler
rule_clocks_text = Maçta süren biterse ya da bir hamle 2 dakikayı aşarsa kaybedersin. İlk hamle için verilen 60 saniye kaçarsa oyun iptal olur. Zen’e karşı, bu kurallar açıkken saat durur.
rule_colours = İşaretler
rule_colours_text =
    { $game ->
        [twelve] Morun son hamlesi açık yeşil, Yeşilinki turuncudur; üçlüler çerçevelenir. Alınan Askerin yerinde kesik çizgili bir iz kalır; kırmızı ise yapılamayan hamleyi belirtir.
        [three] Halka her tarafın son hamlesini, dönen ok ise bir konumu tekrarlayacak hamleyi gösterir.
       *[other] Halka her tarafın son hamlesini gösterir, üçlüler çerçevelenir. Alınan taşın yerinde kesik çizgili bir iz kalır; kırmızı ise yapılamayan hamleyi belirtir.
    }
rule_controls = Kullanım
rule_controls_text = Koymak için dokun. Sürmek için önce taşa, sonra gideceği yere dokun ya da taşı sürükle. Klavyede ok tuşlarıyla ya da b2 gibi adını yazarak bir noktaya git ve Enter’a bas.

home_online = İnsanlarla oyna
home_online_text = Puanlı oyun için rakip bul ya da arkadaşına bağlantı gönder.
game_short_name =
    { $game ->
        [twelve] On İki
        [three] Üç
       *[other] Dokuz
    }
loading = Yükleniyor…
retry = Yeniden dene
cancel = Vazgeç
copied = Kopyalandı.
copy_by_hand = Bu tarayıcı sayfaların kopyalamasına izin vermiyor. Metni seçip kendin kopyala.

sign_in = Giriş yap
sign_up = Kaydol
sign_out = Çıkış yap
sign_out_in_game = Süren bir oyunun var. Saat işlemeye devam eder; yeniden giriş yapmazsan süreden kaybedersin.
confirm_sign_out = Evet, çıkış yap
signed_out = Oturumun kapandı. Lütfen yeniden giriş yap.
sign_in_again = Oturum kapandı: giriş yap
username = Kullanıcı adı
username_hint = Her alfabe olur. Diğer oyuncular görür.
password = Parola
password_hint = En az { $fewest } karakter.
current_password = Şimdiki parola
new_password = Yeni parola
show = Göster
hide = Gizle
create_account = Hesap oluştur
new_here = Yeni misin? Kaydol
have_account = Hesabım var
lost_access = Parolamı kaybettim
recover = Parolanı sıfırla
recovery_code = Kurtarma kodu
recovery_hint = Kaydolurken sana verilmişti.
set_password = Parolayı belirle
welcome = Hoş geldin, { $name }
keep_code = Bu senin yeni kurtarma kodun. E-posta adresin bizde olmadığı için kaybolan parolayı sıfırlamanın tek yolu bu ve bir kez işe yarar. İyi sakla: yalnızca şimdi gösterilir.
copy_code = Kodu kopyala
make_code = Kod oluştur
renew_code_text = Yenisini gördüğün anda önceki kodun geçersiz olur.
renew_code = Yeni kurtarma kodu
code_is_kept = Devam
account = Hesap
change_password = Parolayı değiştir
password_changed = Parolan değişti, diğer cihazlarındaki oturumlar kapatıldı.
your_data = Verilerin
export_everything = Her şeyi dışa aktar
export_failed = Dışa aktarma başarısız oldu. { $reason }
delete_account = Hesabı sil
delete_warning = Bu geri alınamaz. Adın, puanların ve geçmişin silinir, süren oyunun terk edilmiş sayılır. Rakiplerin seninle oynadıkları oyunları adın olmadan saklar.
confirm_delete = Evet, hesabımı sil
account_deleted = Hesabın silindi.

online = Çevrim içi
play_online = Çevrim içi oyna
lobby = Lobi
reconnecting = Sunucuyla bağlantı yok. Yeniden deneniyor…
no_connection_in_game = Bağlantı yok. Saatin işliyor olabilir. Yalnızca sunucunun kapalı kaldığı süre geri verilir.
move_not_sent = Hamlen henüz gönderilmedi
still_sending = Denemeye devam ediyoruz. Ulaşana kadar saatin işleyebilir.
return_to_game = Oyununa dön
game_has_ended = Oyunun bitti: { $result }
rated_game = Puanlı oyun
game = Oyun
option_waiting = { $label }{ "\u000A" }{ $count } bekliyor
find_opponent = Rakip bul
queue_is_rated = Galibiyet 6 puan kazandırır, yenilgi 3 puan kaybettirir.
queue_needs_account = Puanlı oyun için hesap gerekir: bir ad ve parola, e-posta yok.
looking_for_opponent = Rakip aranıyor…
stop_looking = Aramayı durdur
nobody_is_free = Şu an boşta kimse yok. Biz ararken bilgisayar oyuncumuz Zen ile oynayabilirsin.
play_zen_meanwhile = Zen ile oyna (bilgisayar, puansız)
still_looking = Bilgisayara karşı puansız oyun. İnsan rakip aramayı sürdürüyoruz.
live_games = Süren oyunlar
no_live_games = Şu an kimse oynamıyor.
versus = { $first } – { $second }
watch = İzle
friend_game = Arkadaşınla
invite_text = Bir oyun seç ve bağlantı gönder. Puansız oyun için arkadaşının hesabı olması gerekmez.
invite_friend = Arkadaşını davet et
your_invitations = Açık davetlerin
open_invitations =
    { $count ->
        [one] Davetin açık
       *[other] { $count } açık davet
    }
friend_is_waiting = Arkadaşın bekliyor
rating = Puan
rated = Puanlı
unrated = Puansız
never_rated = Bu oyun hiçbir zaman puanlı değildir. Arkadaşına hesap gerekmez.
rated_invitation_text = Arkadaşına hesap gerekir. İki oyuncu günde beş puanlı oyun başlatabilir; sonrakiler puansızdır.
unrated_invitation_text = Arkadaşına hesap gerekmez.
create_link = Bağlantı oluştur
invitation_from = Davet eden: { $name }
send_link = Bu bağlantıyı arkadaşına gönder. O kabul ettiğinde ve sen bu sayfadayken oyun başlar.
copy_link = Bağlantıyı kopyala
share_link = Paylaş
qr_code = Bağlantının QR kodu
withdraw = Daveti geri çek
rated_limit_reached = Son bir günde birlikte beş puanlı oyun başlattınız, bu yüzden bu oyun puansız.
game_is_unrated = Bu oyun puansız.
guest_welcome = Hesap gerekmez: misafir olarak oynarsın.
waiting_for_host = { $name } bu davete dönene kadar bekleniyor. Sonra oyun kendiliğinden başlar.
colours_at_random = Renkler kurayla belirlenir.
accept_invitation = Daveti kabul et
sign_in_to_accept = Kabul etmek için giriş yap
no_such_game = Böyle bir oyun ya da davet yok

guest = (misafir)
deleted_player = (silinmiş)
disconnected = bağlantı koptu
has_left = { $name } ayrıldı; { $time } sonra süreden kaybedecek.
is_not_here = { $name } burada değil. Oyun { $time } sonra iptal olacak.
rating_changed = { $rating } ({ $change })
title_your_turn = ● Sıra sende
title_started = ● Oyunun başladı
title_offer = ● Sana bir öneri var
move_taken_back = Hamlen geri alındı. { $reason }
offer_draw = Beraberlik öner
draw_offered = Önerildi
accept_draw = Kabul et
offers_draw = Rakibin beraberlik öneriyor.
decline = Reddet
decline_rematch = Rövanş yok
rematch = Rövanş
rematch_is_offered = { $name } rövanş öneriyor
rematch_unrated = Rövanş (puansız)
accept_rematch = Rövanşı kabul et
offers_rematch = Rakibin rövanş öneriyor · { $terms }
rematch_offered = Rövanş önerildi · { $terms }
offer_not_accepted = Önerin kabul edilmedi.
offer_withdrawn = Önerini geri çektin.
opponent_has_left = Rakibin bu sayfadan ayrıldı.
next_game = Sonraki oyun

leaderboard = Sıralama
ranked = { $place }. { $name }
no_rated_games = Henüz puanlı oyun yok.
no_such_player = Böyle bir oyuncu yok
joined = Katılma tarihi: { $date }
playing_now = Şu an oynuyor
rating_chart = Son oyunlardaki puan, { $lowest } ile { $highest } arasında
tally = { $wins } galibiyet · { $draws } beraberlik · { $losses } yenilgi
tally_rated = Puanlı: { $tally }
tally_unrated = Puansız: { $tally }
tally_zen = Zen’e karşı: { $tally }
games = Oyunlar
no_games = Henüz oyun yok.
older_games = Daha eski oyunlar
result_won = Galibiyet
result_lost = Yenilgi
result_abandoned = İptal
with_help = geri alma ya da ipucuyla

error_unavailable = Sunucuya ulaşılamıyor. Lütfen yeniden dene.
error_refused = Sunucu bunu reddetti.
error_outdated = Bu sayfa eskimiş. Kendiliğinden güncellenmezse lütfen yeniden yükle.
error_too_many = Çok fazla deneme. Lütfen biraz bekle.
error_sign_in = Lütfen önce giriş yap.
error_name_length = Kullanıcı adı { $fewest } ile { $most } karakter arasında olmalı.
error_name_characters = Kullanıcı adı harf ya da rakamla başlar; yalnızca bunları, “_”, “-” ve “.” işaretlerini içerir, boşluk içermez.
error_name_reserved = Bu ad, bilgisayar oyuncumuz Zen ile karıştırılabilir.
error_name_taken = Bu ad alınmış.
error_password_length = Parola { $fewest } ile { $most } karakter arasında olmalı.
error_password_common = Bu parola herkesin ilk deneyeceklerinden biri. Lütfen başka bir parola seç.
error_wrong_password = Kullanıcı adı ya da parola yanlış.
error_wrong_own_password = Parola yanlış.
error_wrong_code = Kullanıcı adı ya da kurtarma kodu yanlış.
error_already_playing = Zaten süren bir oyunun var. Önce onu bitir.
error_opponent_playing = Diğer oyuncu şu an başka bir oyunda.
error_own_invitation = Bu senin kendi davetin.
error_terms_changed = Bu oyunun puanlı olup olmadığı değişti. Lütfen yeniden bak.
error_not_your_game = Bu oyunda oynamıyorsun.
error_wrong_turn = Oyun bu arada ilerledi.
error_offer_too_soon = Bu öneriyi henüz yineleyemezsin.
error_game_too_long = { $turns } yarım hamleden uzun bir oyun geçmişine eklenemez.
error_history_full = Geçmişinde Zen’e karşı başka oyuna yer kalmadı.
error_progress_full = Hesabında daha fazla ilerleme için yer yok. İlerlemen bu cihazda kalır.

language = Dil
language_name = Türkçe
home_learn = Oyunda yeni misin?
home_learn_text = Her kuralı tahtada dene, ardından birkaç püf noktası öğren.
home_review = Nerede kaybedildi?
home_review_text = Zen her oyunu inceler ve daha iyi hamleleri gösterir.
learn = Öğren
learn_game = { $game } öğren
illustrated_rules = Resimli kurallar
try_it = Dene
start_over = Baştan başla
lesson_task = Rengin { $side }. { $task }
lesson_solved = Aferin! { $ending }
lesson_wrong = O değil. Bir daha bak.
chapter_progress = { $title } · { $solved }/{ $all }
next_chapter = Sıradaki: { $title }

review = İncele
review_title = Oyun incele
review_another = Başka oyun
review_progress = Zen’in oyunun ne kadarını incelediği
link_broken = Bu bağlantıda oyun yok.
link_too_new = Bu bağlantı sitenin daha yeni bir sürümünden geliyor. Açmak için sayfayı yenile.
chances_graph = { $side } için hamle hamle kazanma şansı
fault_tally = { $side }: kusur { $inaccuracies } · hata { $mistakes } · ağır hata { $blunders }
is_good = { $turn } iyi bir hamle.
is_inaccuracy = { $turn } kusurlu bir hamle.
is_mistake = { $turn } bir hata.
is_blunder = { $turn } ağır bir hata.
is_hopeless = { $turn } pek bir şey değiştirmiyor: { $side } zaten kaybediyordu.
chances_fall = { $side } için şans düşüyor: %{ $from } → %{ $to }.
win_to_draw = Kazanç beraberliğe dönüyor.
win_to_loss = Kazanç kayba dönüyor.
draw_to_loss = Beraberlik kayba dönüyor.
in_moves =
    { $moves ->
        [1] hemen
       *[other] { $moves } hamlede
    }
ways_to_move = yalnızca { $count } hamlesi
cause_loses = { $other } artık { $when } kazanabilir.
cause_blockade = { $other } artık bütün hamleleri kapatıp { $when } kazanabilir.
cause_loses_piece = { $other } artık { $when } üçlü yapıp taş alabilir.
cause_double_threat = { $other } çifte tehdit kurar ve { $when } taş alır.
cause_running_mill = { $other } vargel kurar ve { $when } taş alır.
cause_hemmed_in = { $side } { $when } sıkışır ve { $ways } kalır.
cause_draws = Oyun artık { $when } berabere bitebilir.
cause_misses_win = Oyun { $when } kazanılabilirdi.
cause_misses_blockade = Rakibi sıkıştırmak oyunu { $when } kazandırırdı.
cause_misses_piece = Bir üçlü { $when } yapılabilirdi.
cause_misses_squeeze = { $other } { $when } sıkıştırılabilirdi; { $ways } kalırdı.
better_was = { $turn } daha iyiydi.
try_any_move = Tahtada istediğin hamleyi dene.
find_better = { $side } burada { $turn } oynadı. Daha iyi bir hamle bul.
certain_draw = En iyi oyunla sonuç kesinlikle beraberlik.
certain_win = En iyi oyunla { $side } kesinlikle kazanır.
certain_win_in =
    { $moves ->
        [1] { $side } sıradaki hamlede kesin kazanır.
       *[other] En iyi oyunla { $side } en çok { $moves } hamlede kesin kazanır.
    }
solved_win = En iyi oyunla { $side } kazanır.
limit_left_aside = Çözüm, taş alınmadan geçen { $moves } hamleden sonraki beraberliği saymaz; çok yavaş bir kazanç buna takılabilir.
chances_are = Zen’in tahmini: { $shares }
sides_chances = { $side } %{ $percent }
best_moves = { $side } için en iyi hamleler
show_values = Bütün değerleri göster
hide_values = Değerleri gizle
values_legend = { $side } için hamleler: + kazanır, − kaybeder; biliniyorsa hamle sayısıyla. = berabere; kaybeden yanıtların sayısıyla. Altın renkli olan en çok tuzağı kurar. Yüzdeler Zen’in tahminidir.
percent = %{ $percent }
value_win =
    { $moves ->
        [0] Kazanır
       *[other] Kazanır ({ $moves })
    }
value_loss =
    { $moves ->
        [0] Kaybeder
       *[other] Kaybeder ({ $moves })
    }
value_traps = Berabere · { $losing }/{ $replies }
play_line = Bu devamı oynat
expected_line = Zen’in beklediği: { $moves }
try_again = Yeniden dene
next_mistake = Sonraki hata
skip = Atla
finish = Bitir
show_solution = Çözümü göster
take_back = Geri al
variations = Varyantlar ve yorumlar
comment = Yorum
comment_text = Bu hamle için yorumun
promote = Varyantı öne al
delete_moves = Buradan sonrasını sil
delete_moves_text = Tahtadaki hamle, yorumu ve ardından gelen her şey silinir.
keep_moves = Kalsın
yes_delete = Evet, sil
play_on = Zen’e karşı devam et
edit_position = Konumu düzenle
replaces_game = Bu, yarım kalan { $game } oyununun yerini alır.
copy_game_link = Oyun bağlantısını kopyala
copy_position_link = Konum bağlantısını kopyala
export_game = Dışa aktar (PGN)
export_all = Tümünü dışa aktar (PGN)
export_games = Oyunlarımı dışa aktar (PGN)

import_game = Oyun içe aktar
import_text = Buradan, Sanmill’den ya da PlayOK’tan bir kayıt veya düz bir hamle listesi.
record_text = Hamleler ya da kayıt
read_moves = İçe aktar
choose_file = Dosya seç
fits_several = Bu hamleler birden çok oyuna uyuyor. Oynananı seç.
game_number = Oyun { $number }
turn_count = { $count } yarım hamle
open = Aç
open_until_fault = Oraya kadar aç
more_games = Daha çok oyun
bad_move = Hamle { $number }, “{ $text }”: { $reason }
move_unreadable = Bu tahtada böyle bir hamle yok.
move_out_of_sequence = Bu numara sıraya uymuyor; öncesinde eksik ya da iki kez yazılmış hamleler var.
move_hand_empty = Dizilecek bir şey kalmadı.
move_not_own = Başlangıç noktasında oyuncunun taşı yok.
move_capture_missing = Üçlü yapıyor ama hiçbir şey almıyor.
move_not_enemy = Orada rakibin alınacak taşı yok.
move_protected = Alınan taşı bir üçlü koruyor.
move_double_capture = Çifte üçlü için iki taş alıyor. Bu başka bir kural: burada bir hamle bir taş alır.
notice_result = Kayıtta { $stated } sonucu da yazıyor, ama oyun { $counted } sayılıyor.
notice_variation = Bir varyant yorum olarak saklandı. { $fault }
notice_count = Konumun hamle sınırı sayacı ({ $turns }) yeniden 0’dan başlıyor.
record_too_large = Metin { $megabytes } MB’tan büyük.
record_not_text = Dosya metin değil. Oyun kaydı, UTF-8 olarak kaydedilmiş düz metindir.
record_too_deep = Satır { $line }: varyantlar { $most } kattan fazla iç içe.
record_too_long = Satır { $line }: oyunda { $most } hamleden fazlası var.
record_unmatched = Satır { $line }: “{ $bracket }” hiç kapanmıyor.
record_empty = Metinde oyun yok.
record_unknown_variant = “{ $name }” burada oynanan üç oyundan biri değil.

set_up_position = Konum kur
editor_text = Her dokunuş bir noktayı değiştirir: { $first }, { $second }, boş.
in_hand_of = Elde: { $side }
to_move = Sıra
analyse = Çözümle
clear_board = Temizle
impossible_position = Bu konum olanaksız. { $reason }
setup_unreadable = Bu oyunun tahtasına uymuyor.
setup_too_many = Bir tarafın tahtada ve elde toplam { $count } taştan fazlası var.
setup_too_few =
    { $game ->
        [three] Her tarafın tahtada ve elde toplam üç taşı olur.
       *[other] Tahtada ve elde toplam çok az taş var: oyun daha önce biterdi.
    }
setup_two_winners = İki tarafın da üçlüsü var.
setup_hands = Taşlar sırayla dizilir. { $first } oynayacaksa eller eşittir; { $second } oynayacaksa { $second } bir fazla tutar ya da iki el de boştur.

your_ladder = Merdivenin
ladder_text = Geri alma ve ipucu olmadan kazanırsan bir seviye çıkar, üst üste iki kez kaybedersen bir seviye inersin. İstediğin seviyeyi seçebilirsin.
level_of = Seviye { $number }/{ $levels }
next_opponent = Sıradaki rakip: { $name }
up_next = Sıradaki
beaten = Yenildi
won_with_help = Geri alma ya da ipucuyla { $wins } galibiyet
play_level = { $name } ile oyna
next_level = Sonraki seviye: { $name }
it_slipped = Oyun { $number }. hamlede kaçtı. Dene
recent_games = Son oyunlar
all_games = Tüm oyunlar
your_games = Oyunların
games_are_kept = Bu cihaz, üzerinde biten son { $most } oyunu saklar.

puzzles = Bulmacalar
puzzles_of = Bulmacalar · { $game }
todays_puzzle = Günün bulmacası
streak = Üst üste { $days } gün
solve = Çöz
solved = ✓ Çözüldü
theme = Konu
all_themes = Tüm konular
missed_puzzles = Kaçırdıkların
endgame_drills = Oyun sonu alıştırmaları
theme_mill = Üçlü yap
theme_double_threat = Çifte tehdit
theme_defence = Savunma
theme_right_capture = Doğru taşı al
theme_running_mill = Vargel
theme_blockade = Sıkıştırma
idea_mill = Kapatılmadan doldurabileceğin bir çizgi ara.
idea_double_threat = Aynı anda iki tehdit kurmaya çalış.
idea_defence = Önce rakibinin tehdidini gör.
idea_right_capture = Hangi taşı aldığın önemli.
idea_running_mill = Tek hamle bir üçlüyü bozup başkasını yapabilir.
idea_blockade = Rakibinin hamlelerini say ve elinden al.
idea_flying = Her boş noktaya uçabilirsin.
idea_barred_mill = Başkasını yapmak için bozulan üçlü bir el yasaklıdır.
look_here = Şuraya bak: { $point }.
task_win =
    { $moves ->
        [one] Bu hamleyle kazan.
       *[other] En çok { $moves } hamlede kazan.
    }
task_take =
    { $moves ->
        [one] Üçlü yap ve al.
       *[other] En çok { $moves } hamlede ilk alan sen ol.
    }
task_hold = Oyunu kurtaran tek hamleyi bul.
task_win_drill = Zen Master’a karşı kazan.
task_hold_drill =
    { $moves ->
        [one] Beraberliği bir hamle daha koru.
       *[other] Zen Master’a karşı beraberliği { $moves } hamle koru.
    }
checking = Denetleniyor…
right_so_far = Doğru! { $task }
wrong_win = { $turn } zamanında kazanmıyor.
wrong_take = { $turn } ile yetişemiyorsun.
wrong_hold = { $turn } kaybettiriyor.
wrong_win_drill = { $turn } galibiyeti kaçırıyor.
solution = Çözüm
the_solution = Çözüm şöyle.
puzzle_solved = Çözdün!
next_puzzle = Sonraki bulmaca
puzzle_standing = Seviyen: { $level } · çözülen: { $solved } · yeniden denenecek: { $missed }
no_such_puzzle = Böyle bir bulmaca yok.
none_missed = Bekleyen kaçırılmış bulmaca yok. Başka bir konu seç.
