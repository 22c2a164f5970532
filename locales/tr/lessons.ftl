introduction =
    { $game ->
        [twelve] İki oyuncunun on ikişer Askeri vardır. Üç Askeri sıralayınca rakibin bir Askerini alırsın; rakibini iki Askere düşürünce ya da hamlesiz bırakınca kazanırsın. Mor başlar.
        [three] İki oyuncunun üçer taşı vardır. Üçünü ilk sıralayan kazanır. Beyaz başlar.
       *[other] İki oyuncunun dokuzar taşı vardır. Üç taşı sıralayınca rakibin bir taşını alırsın; rakibini iki taşa düşürünce ya da hamlesiz bırakınca kazanırsın. Beyaz başlar.
    }
chapter_rules = Kurallar
chapter_endings = Oyun nasıl biter
chapter_strategy = İyi oynamak
chapter_table = Bu sitede
chapter_history = Kısa bir tarihçe

place_title = Diz
place_text =
    { $game ->
        [twelve] Tahta boş başlar. Elinde Asker oldukça, sıran gelince birini istediğin boş daireye koyarsın. Pas geçilmez.
       *[other] Tahta boş başlar. Elinde taş oldukça, sıran gelince birini istediğin boş noktaya koyarsın. Pas geçilmez.
    }
place_task =
    { $game ->
        [twelve] Boş bir daireye dokun.
       *[other] Boş bir noktaya dokun.
    }
line_title = Üçlü yapan kazanır
line_text = Dizerek ya da sürerek tamamlanan her satır, sütun ve uzun çapraz geçerlidir. Hiç taş alınmaz.
line_task = Oyunu kazan.
mill_title = Üçlü yap ve al
mill_text =
    { $game ->
        [twelve] Aynı çizgideki üç Askerin bir üçlüdür. Üçlüyü tamamlayınca rakibin bir Askerini temelli tahtadan çıkarırsın. İki üçlü birden kapansa da hep tek Asker alınır.
       *[other] Aynı çizgideki üç taşın bir üçlüdür. Üçlüyü tamamlayınca rakibin bir taşını temelli tahtadan çıkarırsın. İki üçlü birden kapansa da hep tek taş alınır.
    }
mill_task = Üçlüyü tamamla, sonra alacağına dokun.
diagonal_title = Çaprazlar da sayılır
diagonal_text = Dört çapraz çizgi köşeleri birleştirir. Askerler bunlar üzerinde de ilerler; çaprazdaki üç Asker de ötekiler gibi bir üçlüdür.
diagonal_task = Çaprazda bir üçlü yap.
move_title = Sür
move_text =
    { $game ->
        [twelve] Elin boşalınca, sıran geldiğinde bir Askeri çizgi boyunca bitişikteki boş daireye sürersin. Üstünden atlamak yoktur.
       *[other] Elin boşalınca, sıran geldiğinde bir taşı çizgi boyunca bitişikteki boş noktaya sürersin. Üstünden atlamak yoktur.
    }
move_task = Seninkilerden birine, sonra gideceği yere dokun. Ya da sürükle.
protected_title = Üçlü korur
protected_text = Alacak başka bir şey varken rakibin üçlüsünden alamazsın. Ancak hepsi üçlülerdeyse dilediğini seçebilirsin.
protected_task = g4’ten g7’ye sür. Üçlüden almayı dene, sonra alabildiğini al.
reopen_title = Üçlüyü aç ve kapat
reopen_text = Öylece duran üçlü artık bir şey almaz. İçinden çık, sonraki bir elde geri dön: her seferinde yeniden sayılır. Bu arada boşluğun doldurulamamasına dikkat et.
reopen_task = d7’den d6’ya sür. Yanıttan sonra üçlüyü yeniden kapat.
barred_title = Yasaklı üçlü
barred_text = Mor az önce üstteki üçlüyü bozdu ve aynı hamleyle başka bir üçlü yaptı. Bozulan üçlü şimdi bir el boyunca yasaklı: hiçbir Asker onu tamamlayamaz. Bir el sonra yine serbesttir.
barred_task = d6’dan d7’ye dönmeyi dene, sonra başka bir hamle yap.
fly_title = Uç
fly_text =
    { $game ->
        [twelve] Tam üç Askerin kalınca artık çizgilere bağlı değilsin: istediğin boş daireye git. Rakibin, onun da üç Askeri kalmadıkça, adım adım sürer.
       *[other] Tam üç taşın kalınca artık çizgilere bağlı değilsin: istediğin boş noktaya git. Rakibin, onun da üç taşı kalmadıkça, adım adım sürer.
    }
fly_task = g1’e uç.
fly_mill_title = Uçarak üçlü yap
fly_mill_text = Üçlüyü tamamlayan uçuş da her zamanki gibi alır. Demek ki aynı çizgide ikisi olan uçan oyuncu, tahtanın her yerinden hep tehdit eder.
fly_mill_task = Uçarak üçlü yap ve al.
two_left_title = İkiye düşen kaybeder
two_left_text = İki taşla üçlü yapılamaz. Tahtada ve elde toplam iki taşı kalan kaybetmiştir.
two_left_task = Oyunu kazan.
blocked_title = Hamlesi kalmayan kaybeder
blocked_text = Pas geçilmez. Hamle yapamayan oyuncu, kaç taşı kalmış olursa olsun kaybetmiştir.
blocked_task = Son çıkış yolunu kapat.
full_board_title = Beraberlik: dolu tahta
full_board_text = 24 Askerin hepsi dizilir ve hiçbiri alınmazsa boş daire kalmaz, oyun berabere biter.
full_board_task = Son daireyi doldur.
repetition_title = Beraberlik: üçüncü kez
repetition_text = Aynı konum, sıra aynı taraftayken üçüncü kez oluşunca oyun hemen berabere biter. Tahta önceden uyarır: dönen ok tekrarlayan hamleyi, eşittir işareti beraberlik getiren hamleyi gösterir.
repetition_task =
    { $game ->
        [three] c3’ü seç ve beraberlik getiren hamleyi yap.
       *[other] d5’i seç ve beraberlik getiren hamleyi yap.
    }
move_limit_title = Beraberlik: hamle sınırı
move_limit_text =
    { $game ->
        [twelve] Bir taraf üç Askere düştükten sonra iki taraf da on hamle boyunca Asker almazsa oyun berabere biter. Her alış sayımı sıfırlar.
       *[other] İki taraf da, dizme hamleleri dâhil, 50 hamle boyunca taş almazsa oyun berabere biter. Her alış sayımı sıfırlar. Konum tekrarı oyunu bitirmez.
    }
move_limit_task = Tek hamle kaldı. İstediğini oyna.
agreement_title = Beraberlik: anlaşarak
agreement_text = Çevrim içi oyunda, örneğin bu dengeli konumda, beraberlik önerebilirsin. Öneri, rakibin kabul edene, reddedene ya da hamle yapana kadar geçerlidir.
marks_title = İşaretlerin anlamı
marks_text =
    { $game ->
        [twelve] Morun son hamlesi açık yeşil, Yeşilinki turuncudur. Üçlüler çerçevelenir. Alınan Askerin yerinde kesik çizgili bir iz kalır; kırmızı ise yapılamayan hamleyi belirtir. Dokunabileceğin yerler ışıklanır.
        [three] Halka ve iz her tarafın son hamlesini gösterir. Kırmızı, yapılamayan hamleyi belirtir. Dokunabileceğin yerler ışıklanır.
       *[other] Halka ve iz her tarafın son hamlesini gösterir, üçlüler çerçevelenir. Alınan taşın yerinde kesik çizgili bir iz kalır; kırmızı ise yapılamayan hamleyi belirtir. Dokunabileceğin yerler ışıklanır.
    }
clocks_title = Saatler
clocks_text = Alıştırmada saat yoktur. Maçta ve çevrim içi oyunda her tarafın bütün oyun için 10, 15, 30 ya da 60 dakikası vardır ve hiçbir hamle 2 dakikayı aşamaz. İkisinden birini aşan kaybeder. İlk hamlen için 60 saniyen vardır; yoksa oyun sonuçsuz iptal olur. İki taraf da hamle yapana kadar terk etmek oyunu yalnızca iptal eder. Alacağın taşı seçmek hamlenin parçasıdır ve üçlüyü kapatan adım geri alınamaz.
ratings_title = Puanlar
ratings_text = Hesabın varsa On İki Taş ve Dokuz Taş için 1000’den başlayan birer puanın olur. Bir insanı yenmek 6 kazandırır, yenilmek 3 kaybettirir, beraberlik bir şey değiştirmez. Zen’e karşı, aynı ekranda ya da misafirle oynanan oyunlar puanlı değildir. İki oyuncu nasıl eşleşirse eşleşsin günde beş puanlı oyun başlatabilir.
controls_title = Kullanım
controls_text = Koymak için dokun. Sürmek için önce taşa, sonra gideceği yere dokun ya da taşı sürükle. Klavyede ok tuşlarıyla ya da adını yazarak bir noktaya git ve Enter’a bas; Escape seçimi bırakır. Tahtanın dışında sol ve sağ oklar hamleler arasında gezdirir. Alıştırmada Geri al ve İpucu vardır.

spread_title = Yayıl
spread_text = Yeni başlayanlar ilk üçlüye koşar. Oysa bu kolayca engellenir; olsa bile üç taş gidecek yeri olmadan bir köşeye yığılır. Tahtanın farklı yerlerindeki açık noktaları tut, üçlüler arkadan gelir.
spread_task = En az üç boş komşusu olan bir noktayı tut.
junctions_title = Kavşakları tut
junctions_text = Ortadaki karenin dört kenar ortasının dörder komşusu vardır. Öteki kenar ortalarının üç, köşelerin yalnızca iki komşusu olur. Kavşaktaki taşı sıkıştırmak zordur, üstelik rakibin yolunu keser.
junctions_task = Kalan en iyi noktayı al.
block_title = İkiliyi engelle
block_text = Her hamleden önce, üçüncü noktası boş bir çizgide duran iki rakip taşı var mı diye bak. Daha güçlü bir hamlen yoksa o noktayı doldur.
block_task = Üçlüyü önle.
double_title = Aynı anda iki tehdit
double_text = Tek tehdit engellenir. Her birinde senin bir taşın olan, rakibinse olmayan iki çizginin kesiştiği noktayı ara. İkisinden yalnızca biri durdurulabilir.
double_task = Tek taşla iki üçlü tehdidi yarat.
running_title = Vargel
running_text = İki üçlüyü yan yana öyle kur ki bir taş birinden çıkarken ötekini tamamlasın. O zaman her elde bir taş alır. Bu arada onu durdurabilecek ya da kendi üçlüsünü yapabilecek taşları al.
running_task = Vargeli başlat ve tehlikeli bir taşı al.
blockade_title = Sıkıştırarak kazan
blockade_text = Pek çok oyun tek üçlü yapılmadan kazanılır. Son taşlarını rakibin kümelerinin yanına, gidecekleri noktalara koy. Hamlesi azalan taraf çizgilerini açmak zorunda kalır ya da hiç oynayamaz.
blockade_task = Son taşını, Beyaz üçlüsünü açamayacak biçimde koy.
flier_title = Uçan rakibe iki tehdit
flier_text = Uçan oyuncu tek bir üçlüyü her yerden engelleyebilir. Bu yüzden rakibini üçe düşürmeden önce iki üçlü hazırla ve ikisini aynı hamleyle aç.
flier_task = Tek hamleyle iki tehdit yarat.
shut_title = Uçarken üçlünü kapalı tut
shut_text = Üç taşla elindeki her şey üçlündür. Olabildiğince kapalı tut. Açmak zorunda kalınca hiçbir rakibin giremeyeceği bir boşluk bırak, onların bir çizgisini bozacağın yere kon ve üçlünü hemen yeniden kapat.
shut_task = Siyahın üçlüsünü engelle ve kendi üçlünde Siyahın ulaşamayacağı bir boşluk bırak.
twelve_diagonals_title = Çaprazlar neyi değiştirir
twelve_diagonals_text = Dokuz Taş dersleri burada da geçerli, ama orta karenin her dairesinin dört komşusu var ve her köşe üç çizginin üzerinde. Çifte tehdit birkaç hamlede gelir; her hamleden önce köşegenlere bak.
twelve_diagonals_task = Sonraki hamlende bir üçlüyü garantile.
twelve_room_title = Kendine bir çıkış bırak
twelve_room_text = 24 daire için 24 Asker olduğundan, eller boşaldığında tahta neredeyse doludur. Son taşlarını koymadan önce gidebileceğin boş daireleri ve rakibin hâlâ neyi doldurabileceğini ya da üçlüyle alabileceğini say.
twelve_room_task = Mor’u hemen kaybetmekten yalnızca bir daire kurtarır. Onu bul.
twelve_squeeze_title = Dolu tahtada sıkıştır
twelve_squeeze_text = Kalabalık bir tahtada boş bir hamle bir Askerden değerlidir. Son taşını rakibin ihtiyaç duyduğu daireye koy ve boş daireleri kendi tarafında tut.
twelve_squeeze_task = Son Askerini üç hamlede kazanacak biçimde koy.
twelve_barred_title = Yasaklı üçlü neyi değiştirir
twelve_barred_text = Vargel hemen geri dönemez, bu yüzden en çok iki elde bir alır. Savunan taraf boşluğu doldurmak için bir el kazanır. Oynamadan önce boşluğu koru ya da üçüncü bir üçlüyü hazır tut.
centre_title = Merkezi al
centre_text = Merkez dört çizgi üzerindedir ve öteki bütün noktalara komşudur. Oradan başlayan kazancı zorlayabilir; bu yüzden ilk hamleyi acemi olana bırak.
centre_task = En iyi ilk hamleyi yap.

europe_title = Avrupa’da
europe_text = Bu oyun Orta Çağ’dan 18. yüzyıla kadar bütün Avrupa’da oynandı; insanlar vakit geçirecekleri her yere bir tahta çizdi. Bugün de manastır avlularının sıralarına ve kale duvarlarına kazınmış olanlarına, İngiltere, İrlanda, Fransa ve Almanya’daki Orta Çağ ve Viking yerleşimlerinde rastlanır.
abroad_title = Daha uzaklarda
abroad_text = On iki taşlı oyunu 17. yüzyılda göçmenlerin New England’a götürdüğü söylenir. Akrabası Morabaraba’nın yurdu Afrika’nın güneyidir; orada Mapungubwe’de yaklaşık 800 yıllık bir tahta bulunmuştur. Türkiye’de dokuz taşlı oyunun adı Dokuz Taş’tır. Bütün bu aile Eski Mısır’a kadar uzanıyor olabilir.
