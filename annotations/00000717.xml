<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu, yirmi altı yaşında, bir dünya şampiyonası kürsüsünün en üst basamağında ben</Text><BeginOffset>26</BeginOffset><EndOffset>105</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Boynumda, dokuz yaşımdan beri her gün, günde altı saat uğruna kürek çektiğim şey asılı</Text><BeginOffset>107</BeginOffset><EndOffset>193</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu, yirmi altı yaşında, bir dünya şampiyonası kürsüsünün en üst basamağında ben. Boynumda, dokuz yaşımdan beri her gün, günde altı saat uğruna kürek çektiğim şey asılı</Text><BeginOffset>26</BeginOffset><EndOffset>193</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fotoğraf ülkemdeki bütün gazetelerin ön sayfasında çıktı ve altında "Saf mutluluk" yazıyordu</Text><BeginOffset>195</BeginOffset><EndOffset>287</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>252</BeginOffset><EndOffset>254</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fotoğraf ülkemdeki bütün gazetelerin ön sayfasında çıktı</Text><BeginOffset>195</BeginOffset><EndOffset>251</EndOffset></Span></Arg1>
    <Arg2><Span><Text>altında "Saf mutluluk" yazıyordu</Text><BeginOffset>255</BeginOffset><EndOffset>287</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession+SpeechAct: Arg2-as-denier+SpeechAct" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Fotoğraf ülkemdeki bütün gazetelerin ön sayfasında çıktı ve altında "Saf mutluluk" yazıyordu</Text><BeginOffset>195</BeginOffset><EndOffset>287</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size o anda gerçekten ne düşündüğümü söyleyeyim</Text><BeginOffset>289</BeginOffset><EndOffset>336</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Size o anda gerçekten ne düşündüğümü söyleyeyim</Text><BeginOffset>289</BeginOffset><EndOffset>336</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ayakkabımın içinde küçük bir taş olduğunu ve birazdan, herhangi bir saniye, o büyük duygunun geleceğini düşünüyordum</Text><BeginOffset>338</BeginOffset><EndOffset>454</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>380</BeginOffset><EndOffset>382</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ayakkabımın içinde küçük bir taş olduğunu</Text><BeginOffset>338</BeginOffset><EndOffset>379</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birazdan, herhangi bir saniye, o büyük duygunun geleceğini düşünüyordum</Text><BeginOffset>383</BeginOffset><EndOffset>454</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Ayakkabımın içinde küçük bir taş olduğunu ve birazdan, herhangi bir saniye, o büyük duygunun geleceğini düşünüyordum</Text><BeginOffset>338</BeginOffset><EndOffset>454</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Marş bitti, bayraklar indi</Text><BeginOffset>456</BeginOffset><EndOffset>482</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Marş bitti</Text><BeginOffset>456</BeginOffset><EndOffset>466</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bayraklar indi</Text><BeginOffset>468</BeginOffset><EndOffset>482</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>484</BeginOffset><EndOffset>486</EndOffset></Span></Conn>
    <Arg1><Span><Text>Marş bitti, bayraklar indi</Text><BeginOffset>456</BeginOffset><EndOffset>482</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben hâlâ bekliyordum</Text><BeginOffset>487</BeginOffset><EndOffset>507</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Ve ben hâlâ bekliyordum</Text><BeginOffset>484</BeginOffset><EndOffset>507</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi sabah her zamanki gibi beşte uyandım ve on yedi yıldır ilk kez, yataktan kalkmak için hiçbir sebebim yoktu</Text><BeginOffset>509</BeginOffset><EndOffset>622</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>553</BeginOffset><EndOffset>555</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ertesi sabah her zamanki gibi beşte uyandım</Text><BeginOffset>509</BeginOffset><EndOffset>552</EndOffset></Span></Arg1>
    <Arg2><Span><Text>on yedi yıldır ilk kez, yataktan kalkmak için hiçbir sebebim yoktu</Text><BeginOffset>556</BeginOffset><EndOffset>622</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>597</BeginOffset><EndOffset>601</EndOffset></Span></Conn>
    <Arg1><Span><Text>hiçbir sebebim yoktu</Text><BeginOffset>602</BeginOffset><EndOffset>622</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve on yedi yıldır ilk kez, yataktan kalkmak</Text><BeginOffset>553</BeginOffset><EndOffset>596</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ertesi sabah her zamanki gibi beşte uyandım ve on yedi yıldır ilk kez, yataktan kalkmak için hiçbir sebebim yoktu</Text><BeginOffset>509</BeginOffset><EndOffset>622</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonraki sekiz ayın büyük bir kısmını perdeleri kapalı bir dairede, yemek programları izleyerek geçirdim</Text><BeginOffset>624</BeginOffset><EndOffset>727</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>izleyerek</Text><BeginOffset>709</BeginOffset><EndOffset>718</EndOffset></Span></Conn>
    <Arg1><Span><Text>geçirdim</Text><BeginOffset>719</BeginOffset><EndOffset>727</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonraki sekiz ayın büyük bir kısmını perdeleri kapalı bir dairede, yemek programları izleyerek</Text><BeginOffset>624</BeginOffset><EndOffset>718</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sonraki sekiz ayın büyük bir kısmını perdeleri kapalı bir dairede, yemek programları izleyerek geçirdim</Text><BeginOffset>624</BeginOffset><EndOffset>727</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu kimseye anlatamıyordum, çünkü hayallerinin gerçekleşmesinden şikâyet eden birini kim dinlemek ister</Text><BeginOffset>729</BeginOffset><EndOffset>833</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>758</BeginOffset><EndOffset>763</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunu kimseye anlatamıyordum</Text><BeginOffset>729</BeginOffset><EndOffset>756</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hayallerinin gerçekleşmesinden şikâyet eden birini kim dinlemek ister</Text><BeginOffset>764</BeginOffset><EndOffset>833</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>çünkü hayallerinin gerçekleşmesinden şikâyet eden birini kim dinlemek ister</Text><BeginOffset>758</BeginOffset><EndOffset>833</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kaybettiğiniz zaman insanlar size çorba getirir. Kazandığınızda ise sizi okullara konuşma yapmaya davet ederler</Text><BeginOffset>835</BeginOffset><EndOffset>946</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>849</BeginOffset><EndOffset>854</EndOffset></Span></Conn>
    <Arg1><Span><Text>insanlar size çorba getirir</Text><BeginOffset>855</BeginOffset><EndOffset>882</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kaybettiğiniz</Text><BeginOffset>835</BeginOffset><EndOffset>848</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>Kazandığınızda</Text><BeginOffset>884</BeginOffset><EndOffset>898</EndOffset></Span></Conn>
    <Arg1><Span><Text>sizi okullara konuşma yapmaya davet ederler</Text><BeginOffset>903</BeginOffset><EndOffset>946</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kazandığınızda ise</Text><BeginOffset>884</BeginOffset><EndOffset>902</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>899</BeginOffset><EndOffset>902</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kaybettiğiniz zaman insanlar size çorba getirir</Text><BeginOffset>835</BeginOffset><EndOffset>882</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kazandığınızda</Text><BeginOffset>884</BeginOffset><EndOffset>898</EndOffset></Span><Span><Text>sizi okullara konuşma yapmaya davet ederler</Text><BeginOffset>903</BeginOffset><EndOffset>946</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Böylece</Text><BeginOffset>948</BeginOffset><EndOffset>955</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kazandığınızda ise sizi okullara konuşma yapmaya davet ederler</Text><BeginOffset>884</BeginOffset><EndOffset>946</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gündüzleri çocuklara hayallerinin peşinden gitmelerini söylüyor, bir yandan da içimden onlara asla yetişmemelerini diliyordum</Text><BeginOffset>956</BeginOffset><EndOffset>1081</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>bir yandan da</Text><BeginOffset>1021</BeginOffset><EndOffset>1034</EndOffset></Span></Conn>
    <Arg1><Span><Text>Böylece gündüzleri çocuklara hayallerinin peşinden gitmelerini söylüyor</Text><BeginOffset>948</BeginOffset><EndOffset>1019</EndOffset></Span></Arg1>
    <Arg2><Span><Text>içimden onlara asla yetişmemelerini diliyordum</Text><BeginOffset>1035</BeginOffset><EndOffset>1081</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonunda</Text><BeginOffset>1083</BeginOffset><EndOffset>1090</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonraki sekiz ayın büyük bir kısmını perdeleri kapalı bir dairede, yemek programları izleyerek geçirdim. Bunu kimseye anlatamıyordum, çünkü hayallerinin gerçekleşmesinden şikâyet eden birini kim dinlemek ister? Kaybettiğiniz zaman insanlar size çorba getirir. Kazandığınızda ise sizi okullara konuşma yapmaya davet ederler. Böylece gündüzleri çocuklara hayallerinin peşinden gitmelerini söylüyor, bir yandan da içimden onlara asla yetişmemelerini diliyordum</Text><BeginOffset>624</BeginOffset><EndOffset>1081</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üniversiteye dönüp psikoloji okudum</Text><BeginOffset>1091</BeginOffset><EndOffset>1126</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>dönüp</Text><BeginOffset>1104</BeginOffset><EndOffset>1109</EndOffset></Span></Conn>
    <Arg1><Span><Text>psikoloji okudum</Text><BeginOffset>1110</BeginOffset><EndOffset>1126</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonunda üniversiteye dönüp</Text><BeginOffset>1083</BeginOffset><EndOffset>1109</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1127</BeginOffset><EndOffset>1129</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonunda üniversiteye dönüp psikoloji okudum</Text><BeginOffset>1083</BeginOffset><EndOffset>1126</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dürüst olmak gerekirse, bütün doktoram bende neyin bozuk olduğunu bulmaya yönelik çok pahalı bir girişimdi</Text><BeginOffset>1130</BeginOffset><EndOffset>1236</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ve dürüst olmak gerekirse, bütün doktoram bende neyin bozuk olduğunu bulmaya yönelik çok pahalı bir girişimdi</Text><BeginOffset>1127</BeginOffset><EndOffset>1236</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hayatlarının en büyük hedefine ulaşmış iki yüz on kişiyle görüştüm</Text><BeginOffset>1238</BeginOffset><EndOffset>1304</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Hayatlarının en büyük hedefine ulaşmış iki yüz on kişiyle görüştüm</Text><BeginOffset>1238</BeginOffset><EndOffset>1304</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunların arasında dağcılar, romancılar, şirketini satan girişimciler ve yirmi yıllık bir davayı kazanan bir avukat vardı</Text><BeginOffset>1306</BeginOffset><EndOffset>1426</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bunların arasında dağcılar, romancılar, şirketini satan girişimciler ve yirmi yıllık bir davayı kazanan bir avukat vardı</Text><BeginOffset>1306</BeginOffset><EndOffset>1426</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her birinden, o günün öncesindeki ve sonrasındaki bir yılı bir çizgi olarak çizmelerini istedim</Text><BeginOffset>1428</BeginOffset><EndOffset>1523</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Her birinden, o günün öncesindeki ve sonrasındaki bir yılı bir çizgi olarak çizmelerini istedim</Text><BeginOffset>1428</BeginOffset><EndOffset>1523</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşte hepsinin ortalaması</Text><BeginOffset>1525</BeginOffset><EndOffset>1549</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İşte hepsinin ortalaması</Text><BeginOffset>1525</BeginOffset><EndOffset>1549</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zirvenin, beklediğiniz yerde olmadığına dikkat edin</Text><BeginOffset>1551</BeginOffset><EndOffset>1602</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Zirvenin, beklediğiniz yerde olmadığına dikkat edin</Text><BeginOffset>1551</BeginOffset><EndOffset>1602</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlar en çok, hedefe varmadan yaklaşık üç ay önce mutlular</Text><BeginOffset>1604</BeginOffset><EndOffset>1665</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>yaklaşık üç ay önce</Text><BeginOffset>1637</BeginOffset><EndOffset>1656</EndOffset></Span></Conn>
    <Arg1><Span><Text>mutlular</Text><BeginOffset>1657</BeginOffset><EndOffset>1665</EndOffset></Span></Arg1>
    <Arg2><Span><Text>en çok, hedefe varmadan</Text><BeginOffset>1613</BeginOffset><EndOffset>1636</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>1667</BeginOffset><EndOffset>1672</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsanlar en çok, hedefe varmadan yaklaşık üç ay önce mutlular</Text><BeginOffset>1604</BeginOffset><EndOffset>1665</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu uçurum geliyor</Text><BeginOffset>1673</BeginOffset><EndOffset>1690</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sonra bu uçurum geliyor</Text><BeginOffset>1667</BeginOffset><EndOffset>1690</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Katılımcıların üçte ikisi bir boşluk dönemi tarif etti ve neredeyse hepsi bunu yaşayan tek kişinin kendisi olduğunu sanıyordu</Text><BeginOffset>1692</BeginOffset><EndOffset>1817</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1747</BeginOffset><EndOffset>1749</EndOffset></Span></Conn>
    <Arg1><Span><Text>Katılımcıların üçte ikisi bir boşluk dönemi tarif etti</Text><BeginOffset>1692</BeginOffset><EndOffset>1746</EndOffset></Span></Arg1>
    <Arg2><Span><Text>neredeyse hepsi bunu yaşayan tek kişinin kendisi olduğunu sanıyordu</Text><BeginOffset>1750</BeginOffset><EndOffset>1817</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Katılımcıların üçte ikisi bir boşluk dönemi tarif etti ve neredeyse hepsi bunu yaşayan tek kişinin kendisi olduğunu sanıyordu</Text><BeginOffset>1692</BeginOffset><EndOffset>1817</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu neden oluyor</Text><BeginOffset>1819</BeginOffset><EndOffset>1834</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>1822</BeginOffset><EndOffset>1827</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz bir hedefi, yolun sonunda bizi bekleyen bir ödül olarak düşünürüz. Ama büyük bir hedef aslında her gün size hizmet eden bir makinedir</Text><BeginOffset>1836</BeginOffset><EndOffset>1973</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu neden oluyor</Text><BeginOffset>1819</BeginOffset><EndOffset>1834</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1907</BeginOffset><EndOffset>1910</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz bir hedefi, yolun sonunda bizi bekleyen bir ödül olarak düşünürüz</Text><BeginOffset>1836</BeginOffset><EndOffset>1905</EndOffset></Span></Arg1>
    <Arg2><Span><Text>büyük bir hedef aslında her gün size hizmet eden bir makinedir</Text><BeginOffset>1911</BeginOffset><EndOffset>1973</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="EXPLICIT">
    <Conn><Span><Text>aslında</Text><BeginOffset>1927</BeginOffset><EndOffset>1934</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz bir hedefi, yolun sonunda bizi bekleyen bir ödül olarak düşünürüz</Text><BeginOffset>1836</BeginOffset><EndOffset>1905</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ama büyük bir hedef</Text><BeginOffset>1907</BeginOffset><EndOffset>1926</EndOffset></Span><Span><Text>her gün size hizmet eden bir makinedir</Text><BeginOffset>1935</BeginOffset><EndOffset>1973</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ama büyük bir hedef aslında her gün size hizmet eden bir makinedir</Text><BeginOffset>1907</BeginOffset><EndOffset>1973</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size saat kaçta kalkacağınızı, ne yiyeceğinizi, kimlerle vakit geçireceğinizi ve partilerde kendinizi nasıl tanıtacağınızı söyler</Text><BeginOffset>1975</BeginOffset><EndOffset>2104</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2053</BeginOffset><EndOffset>2055</EndOffset></Span></Conn>
    <Arg1><Span><Text>kimlerle vakit geçireceğinizi</Text><BeginOffset>2023</BeginOffset><EndOffset>2052</EndOffset></Span></Arg1>
    <Arg2><Span><Text>partilerde kendinizi nasıl tanıtacağınızı söyler</Text><BeginOffset>2056</BeginOffset><EndOffset>2104</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ayrıca</Text><BeginOffset>2106</BeginOffset><EndOffset>2112</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama büyük bir hedef aslında her gün size hizmet eden bir makinedir. Size saat kaçta kalkacağınızı, ne yiyeceğinizi, kimlerle vakit geçireceğinizi ve partilerde kendinizi nasıl tanıtacağınızı söyler</Text><BeginOffset>1907</BeginOffset><EndOffset>2104</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hayatınızdaki diğer bütün sorunlar için harika bir mazerettir</Text><BeginOffset>2113</BeginOffset><EndOffset>2174</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Ayrıca hayatınızdaki diğer bütün sorunlar için harika bir mazerettir</Text><BeginOffset>2106</BeginOffset><EndOffset>2174</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yalnızsanız ya da babanızla konuşmuyorsanız, bununla şampiyonadan sonra ilgilenirsiniz</Text><BeginOffset>2176</BeginOffset><EndOffset>2262</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>Yalnızsanız</Text><BeginOffset>2176</BeginOffset><EndOffset>2187</EndOffset></Span></Conn>
    <Arg1><Span><Text>bununla şampiyonadan sonra ilgilenirsiniz</Text><BeginOffset>2221</BeginOffset><EndOffset>2262</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yalnızsanız</Text><BeginOffset>2176</BeginOffset><EndOffset>2187</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>ya da</Text><BeginOffset>2188</BeginOffset><EndOffset>2193</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yalnızsanız</Text><BeginOffset>2176</BeginOffset><EndOffset>2187</EndOffset></Span></Arg1>
    <Arg2><Span><Text>babanızla konuşmuyorsanız</Text><BeginOffset>2194</BeginOffset><EndOffset>2219</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>konuşmuyorsanız</Text><BeginOffset>2204</BeginOffset><EndOffset>2219</EndOffset></Span></Conn>
    <Arg1><Span><Text>bununla şampiyonadan sonra ilgilenirsiniz</Text><BeginOffset>2221</BeginOffset><EndOffset>2262</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ya da babanızla konuşmuyorsanız</Text><BeginOffset>2188</BeginOffset><EndOffset>2219</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2264</BeginOffset><EndOffset>2266</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama büyük bir hedef aslında her gün size hizmet eden bir makinedir. Size saat kaçta kalkacağınızı, ne yiyeceğinizi, kimlerle vakit geçireceğinizi ve partilerde kendinizi nasıl tanıtacağınızı söyler. Ayrıca hayatınızdaki diğer bütün sorunlar için harika bir mazerettir. Yalnızsanız ya da babanızla konuşmuyorsanız, bununla şampiyonadan sonra ilgilenirsiniz</Text><BeginOffset>1907</BeginOffset><EndOffset>2262</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kazandığınız gün, bütün bunları tek bir öğleden sonra kaybedersiniz</Text><BeginOffset>2267</BeginOffset><EndOffset>2334</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="ALTLEX">
    <Conn><Span><Text>Başka bir deyişle</Text><BeginOffset>2336</BeginOffset><EndOffset>2353</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ve kazandığınız gün, bütün bunları tek bir öğleden sonra kaybedersiniz</Text><BeginOffset>2264</BeginOffset><EndOffset>2334</EndOffset></Span></Arg1>
    <Arg2><Span><Text>başarı aynı zamanda bir işten çıkarılmadır; sadece konfetili olanı</Text><BeginOffset>2355</BeginOffset><EndOffset>2421</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>2423</BeginOffset><EndOffset>2428</EndOffset></Span></Conn>
    <Arg1><Span><Text>Katılımcıların üçte ikisi bir boşluk dönemi tarif etti ve neredeyse hepsi bunu yaşayan tek kişinin kendisi olduğunu sanıyordu.
Bu neden oluyor? Biz bir hedefi, yolun sonunda bizi bekleyen bir ödül olarak düşünürüz. Ama büyük bir hedef aslında her gün size hizmet eden bir makinedir. Size saat kaçta kalkacağınızı, ne yiyeceğinizi, kimlerle vakit geçireceğinizi ve partilerde kendinizi nasıl tanıtacağınızı söyler. Ayrıca hayatınızdaki diğer bütün sorunlar için harika bir mazerettir. Yalnızsanız ya da babanızla konuşmuyorsanız, bununla şampiyonadan sonra ilgilenirsiniz. Ve kazandığınız gün, bütün bunları tek bir öğleden sonra kaybedersiniz. Başka bir deyişle, başarı aynı zamanda bir işten çıkarılmadır; sadece konfetili olanı</Text><BeginOffset>1692</BeginOffset><EndOffset>2421</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beni asıl ilgilendiren, uçurumdan düşmeyen o üçte birlik gruptu</Text><BeginOffset>2429</BeginOffset><EndOffset>2492</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Fakat beni asıl ilgilendiren, uçurumdan düşmeyen o üçte birlik gruptu</Text><BeginOffset>2423</BeginOffset><EndOffset>2492</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlar daha az hırslı değillerdi ve daha mutlu çocukluklar geçirmemişlerdi</Text><BeginOffset>2494</BeginOffset><EndOffset>2567</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2526</BeginOffset><EndOffset>2528</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onlar daha az hırslı değillerdi</Text><BeginOffset>2494</BeginOffset><EndOffset>2525</EndOffset></Span></Arg1>
    <Arg2><Span><Text>daha mutlu çocukluklar geçirmemişlerdi</Text><BeginOffset>2529</BeginOffset><EndOffset>2567</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Onlar daha az hırslı değillerdi ve daha mutlu çocukluklar geçirmemişlerdi</Text><BeginOffset>2494</BeginOffset><EndOffset>2567</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Farkı, görüşme kayıtlarındaki kelimeleri sayarken bulduk</Text><BeginOffset>2569</BeginOffset><EndOffset>2625</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>sayarken</Text><BeginOffset>2610</BeginOffset><EndOffset>2618</EndOffset></Span></Conn>
    <Arg1><Span><Text>bulduk</Text><BeginOffset>2619</BeginOffset><EndOffset>2625</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Farkı, görüşme kayıtlarındaki kelimeleri sayarken</Text><BeginOffset>2569</BeginOffset><EndOffset>2618</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>bulduk</Text><BeginOffset>2619</BeginOffset><EndOffset>2625</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Düşenler isimlerle konuşuyorlardı: madalya, ödül, zirve, unvan. Düşmeyenler ise fiillerle konuşuyorlardı</Text><BeginOffset>2627</BeginOffset><EndOffset>2731</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2703</BeginOffset><EndOffset>2706</EndOffset></Span></Conn>
    <Arg1><Span><Text>Düşenler isimlerle konuşuyorlardı: madalya, ödül, zirve, unvan</Text><BeginOffset>2627</BeginOffset><EndOffset>2689</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Düşmeyenler</Text><BeginOffset>2691</BeginOffset><EndOffset>2702</EndOffset></Span><Span><Text>fiillerle konuşuyorlardı</Text><BeginOffset>2707</BeginOffset><EndOffset>2731</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Örneğin</Text><BeginOffset>2733</BeginOffset><EndOffset>2740</EndOffset></Span></Conn>
    <Arg1><Span><Text>Düşmeyenler ise fiillerle konuşuyorlardı</Text><BeginOffset>2691</BeginOffset><EndOffset>2731</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir romancı bana, büyük ödülü aldığı gecenin sabahında ne yaptığını sorduğumda şaşkınlıkla baktı ve "Salıydı, yazdım" dedi</Text><BeginOffset>2741</BeginOffset><EndOffset>2863</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>sorduğumda</Text><BeginOffset>2809</BeginOffset><EndOffset>2819</EndOffset></Span></Conn>
    <Arg1><Span><Text>şaşkınlıkla baktı ve "Salıydı, yazdım" dedi</Text><BeginOffset>2820</BeginOffset><EndOffset>2863</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bana, büyük ödülü aldığı gecenin sabahında ne yaptığını sorduğumda</Text><BeginOffset>2753</BeginOffset><EndOffset>2819</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2838</BeginOffset><EndOffset>2840</EndOffset></Span></Conn>
    <Arg1><Span><Text>şaşkınlıkla baktı</Text><BeginOffset>2820</BeginOffset><EndOffset>2837</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Salıydı, yazdım" dedi</Text><BeginOffset>2842</BeginOffset><EndOffset>2863</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Örneğin bir romancı bana, büyük ödülü aldığı gecenin sabahında ne yaptığını sorduğumda şaşkınlıkla baktı ve "Salıydı, yazdım" dedi</Text><BeginOffset>2733</BeginOffset><EndOffset>2863</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O, en kalabalık turnelerde olduğunda bile her sabah iki sayfa yazıyordu</Text><BeginOffset>2865</BeginOffset><EndOffset>2936</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous; Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>olduğunda bile</Text><BeginOffset>2892</BeginOffset><EndOffset>2906</EndOffset></Span></Conn>
    <Arg1><Span><Text>her sabah iki sayfa yazıyordu</Text><BeginOffset>2907</BeginOffset><EndOffset>2936</EndOffset></Span></Arg1>
    <Arg2><Span><Text>en kalabalık turnelerde olduğunda</Text><BeginOffset>2868</BeginOffset><EndOffset>2901</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O, en kalabalık turnelerde olduğunda bile her sabah iki sayfa yazıyordu</Text><BeginOffset>2865</BeginOffset><EndOffset>2936</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir isim elde edilebilir, elde edilebildiği için de bitebilir</Text><BeginOffset>2938</BeginOffset><EndOffset>2999</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bir isim elde edilebilir</Text><BeginOffset>2938</BeginOffset><EndOffset>2962</EndOffset></Span></Arg1>
    <Arg2><Span><Text>elde edilebildiği için de bitebilir</Text><BeginOffset>2964</BeginOffset><EndOffset>2999</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için de</Text><BeginOffset>2982</BeginOffset><EndOffset>2989</EndOffset></Span></Conn>
    <Arg1><Span><Text>bitebilir</Text><BeginOffset>2990</BeginOffset><EndOffset>2999</EndOffset></Span></Arg1>
    <Arg2><Span><Text>elde edilebildiği</Text><BeginOffset>2964</BeginOffset><EndOffset>2981</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3001</BeginOffset><EndOffset>3004</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir isim elde edilebilir, elde edilebildiği için de bitebilir</Text><BeginOffset>2938</BeginOffset><EndOffset>2999</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir fiilin bitiş çizgisi yoktur</Text><BeginOffset>3005</BeginOffset><EndOffset>3036</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu nedenle</Text><BeginOffset>3038</BeginOffset><EndOffset>3048</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir isim elde edilebilir, elde edilebildiği için de bitebilir. Ama bir fiilin bitiş çizgisi yoktur</Text><BeginOffset>2938</BeginOffset><EndOffset>3036</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bugün birlikte çalıştığım genç sporculara, büyük yarıştan aylar önce küçük bir ödev veriyorum</Text><BeginOffset>3049</BeginOffset><EndOffset>3142</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu nedenle bugün birlikte çalıştığım genç sporculara, büyük yarıştan aylar önce küçük bir ödev veriyorum</Text><BeginOffset>3038</BeginOffset><EndOffset>3142</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Finalden sonraki ilk salı gününü saat saat planlamaları ve bu planın, kazansalar da aynı kalması gerekiyor</Text><BeginOffset>3144</BeginOffset><EndOffset>3250</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3200</BeginOffset><EndOffset>3202</EndOffset></Span></Conn>
    <Arg1><Span><Text>Finalden sonraki ilk salı gününü saat saat planlamaları</Text><BeginOffset>3144</BeginOffset><EndOffset>3199</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu planın, kazansalar da aynı kalması gerekiyor</Text><BeginOffset>3203</BeginOffset><EndOffset>3250</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>kazansalar da</Text><BeginOffset>3214</BeginOffset><EndOffset>3227</EndOffset></Span></Conn>
    <Arg1><Span><Text>aynı kalması gerekiyor</Text><BeginOffset>3228</BeginOffset><EndOffset>3250</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kazansalar</Text><BeginOffset>3214</BeginOffset><EndOffset>3224</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Finalden sonraki ilk salı gününü saat saat planlamaları ve bu planın, kazansalar da aynı kalması gerekiyor</Text><BeginOffset>3144</BeginOffset><EndOffset>3250</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kiminle kahvaltı edeceklerini, hangi faturayı ödeyeceklerini yazıyorlar</Text><BeginOffset>3252</BeginOffset><EndOffset>3323</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu nedenle bugün birlikte çalıştığım genç sporculara, büyük yarıştan aylar önce küçük bir ödev veriyorum. Finalden sonraki ilk salı gününü saat saat planlamaları ve bu planın, kazansalar da aynı kalması gerekiyor. Kiminle kahvaltı edeceklerini, hangi faturayı ödeyeceklerini yazıyorlar</Text><BeginOffset>3038</BeginOffset><EndOffset>3323</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Antrenörler başta bunun odaklanmayı bozacağından korktular</Text><BeginOffset>3325</BeginOffset><EndOffset>3383</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="ALTLEX">
    <Conn><Span><Text>Tam tersi</Text><BeginOffset>3385</BeginOffset><EndOffset>3394</EndOffset></Span></Conn>
    <Arg1><Span><Text>Antrenörler başta bunun odaklanmayı bozacağından korktular</Text><BeginOffset>3325</BeginOffset><EndOffset>3383</EndOffset></Span></Arg1>
    <Arg2><Span><Text>oldu</Text><BeginOffset>3395</BeginOffset><EndOffset>3399</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Tam tersi oldu</Text><BeginOffset>3385</BeginOffset><EndOffset>3399</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sporcular, çizginin öbür tarafında bir hayat olduğunu bilince ona doğru daha rahat koşuyorlar</Text><BeginOffset>3401</BeginOffset><EndOffset>3494</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous; Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>bilince</Text><BeginOffset>3455</BeginOffset><EndOffset>3462</EndOffset></Span></Conn>
    <Arg1><Span><Text>ona doğru daha rahat koşuyorlar</Text><BeginOffset>3463</BeginOffset><EndOffset>3494</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çizginin öbür tarafında bir hayat olduğunu bilince</Text><BeginOffset>3412</BeginOffset><EndOffset>3462</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3496</BeginOffset><EndOffset>3498</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu nedenle bugün birlikte çalıştığım genç sporculara, büyük yarıştan aylar önce küçük bir ödev veriyorum. Finalden sonraki ilk salı gününü saat saat planlamaları ve bu planın, kazansalar da aynı kalması gerekiyor. Kiminle kahvaltı edeceklerini, hangi faturayı ödeyeceklerini yazıyorlar. Antrenörler başta bunun odaklanmayı bozacağından korktular. Tam tersi oldu. Sporcular, çizginin öbür tarafında bir hayat olduğunu bilince ona doğru daha rahat koşuyorlar</Text><BeginOffset>3038</BeginOffset><EndOffset>3494</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu yalnızca sporcuların problemi değil</Text><BeginOffset>3499</BeginOffset><EndOffset>3537</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Ve bu yalnızca sporcuların problemi değil</Text><BeginOffset>3496</BeginOffset><EndOffset>3537</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Araştırmamız yayımlandığından beri yeni emeklilerden, tezini teslim etmiş öğrencilerden, son çocuğunu üniversiteye göndermiş annelerden ve kanser tedavisini başarıyla bitirmiş insanlardan yüzlerce mektup aldım</Text><BeginOffset>3539</BeginOffset><EndOffset>3748</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>beri</Text><BeginOffset>3569</BeginOffset><EndOffset>3573</EndOffset></Span></Conn>
    <Arg1><Span><Text>yeni emeklilerden, tezini teslim etmiş öğrencilerden, son çocuğunu üniversiteye göndermiş annelerden ve kanser tedavisini başarıyla bitirmiş insanlardan yüzlerce mektup aldım</Text><BeginOffset>3574</BeginOffset><EndOffset>3748</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Araştırmamız yayımlandığından</Text><BeginOffset>3539</BeginOffset><EndOffset>3568</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>yeni emeklilerden, tezini teslim etmiş öğrencilerden, son çocuğunu üniversiteye göndermiş annelerden ve kanser tedavisini başarıyla bitirmiş insanlardan yüzlerce mektup aldım</Text><BeginOffset>3574</BeginOffset><EndOffset>3748</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu mektupların neredeyse hepsi aynı cümleyle başlıyor: "Mutlu olmam gerektiğini biliyorum</Text><BeginOffset>3750</BeginOffset><EndOffset>3839</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu mektupların neredeyse hepsi aynı cümleyle başlıyor: "Mutlu olmam gerektiğini biliyorum</Text><BeginOffset>3750</BeginOffset><EndOffset>3839</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim kültürümüzde bir şeye başlamakla ilgili binlerce kitap, kurs ve tören var</Text><BeginOffset>3842</BeginOffset><EndOffset>3921</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Bizim kültürümüzde bir şeye başlamakla ilgili binlerce kitap, kurs ve tören var</Text><BeginOffset>3842</BeginOffset><EndOffset>3921</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir şeyi bitirmiş olmanın ertesi günü hakkında tek bir broşürümüz bile yok</Text><BeginOffset>3923</BeginOffset><EndOffset>3997</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir şeyi bitirmiş olmanın ertesi günü hakkında tek bir broşürümüz bile yok</Text><BeginOffset>3923</BeginOffset><EndOffset>3997</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana gelince, dokuz yıl boyunca hiçbir tekneye binmedim</Text><BeginOffset>3999</BeginOffset><EndOffset>4054</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bana gelince, dokuz yıl boyunca hiçbir tekneye binmedim</Text><BeginOffset>3999</BeginOffset><EndOffset>4054</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen yaz bir göl kenarında, turistler için olan o korkunç, ağır plastik kayıklardan birini kiraladım</Text><BeginOffset>4056</BeginOffset><EndOffset>4157</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Geçen yaz bir göl kenarında, turistler için olan o korkunç, ağır plastik kayıklardan birini kiraladım</Text><BeginOffset>4056</BeginOffset><EndOffset>4157</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Saatim yoktu ve kimse bana bağırmıyordu</Text><BeginOffset>4159</BeginOffset><EndOffset>4198</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>4172</BeginOffset><EndOffset>4174</EndOffset></Span></Conn>
    <Arg1><Span><Text>Saatim yoktu</Text><BeginOffset>4159</BeginOffset><EndOffset>4171</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimse bana bağırmıyordu</Text><BeginOffset>4175</BeginOffset><EndOffset>4198</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Saatim yoktu ve kimse bana bağırmıyordu</Text><BeginOffset>4159</BeginOffset><EndOffset>4198</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gölün ortasında bir yerde kürekler suya tam aynı anda girdi ve tekne o küçük, sessiz kaymayı yaptı</Text><BeginOffset>4200</BeginOffset><EndOffset>4298</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>4260</BeginOffset><EndOffset>4262</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gölün ortasında bir yerde kürekler suya tam aynı anda girdi</Text><BeginOffset>4200</BeginOffset><EndOffset>4259</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tekne o küçük, sessiz kaymayı yaptı</Text><BeginOffset>4263</BeginOffset><EndOffset>4298</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>4300</BeginOffset><EndOffset>4302</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gölün ortasında bir yerde kürekler suya tam aynı anda girdi ve tekne o küçük, sessiz kaymayı yaptı</Text><BeginOffset>4200</BeginOffset><EndOffset>4298</EndOffset></Span></Arg1>
    <Arg2><Span><Text>işte o duygu orada geldi, on yıl gecikmeyle, üzerinde ördek resmi olan bir kayıkta</Text><BeginOffset>4303</BeginOffset><EndOffset>4385</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Meğer</Text><BeginOffset>4387</BeginOffset><EndOffset>4392</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ve işte o duygu orada geldi, on yıl gecikmeyle, üzerinde ördek resmi olan bir kayıkta</Text><BeginOffset>4300</BeginOffset><EndOffset>4385</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben şampiyon olmayı değil, kürek çekmeyi seviyormuşum</Text><BeginOffset>4393</BeginOffset><EndOffset>4446</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Meğer ben şampiyon olmayı değil, kürek çekmeyi seviyormuşum</Text><BeginOffset>4387</BeginOffset><EndOffset>4446</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkürler</Text><BeginOffset>4448</BeginOffset><EndOffset>4459</EndOffset></Span></Arg2>
  </Relation>
</Document>
